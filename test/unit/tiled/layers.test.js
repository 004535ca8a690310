import { describe, expect, test } from 'vitest';
import {
  csvLayer,
  objectLayer,
  openTiled,
  ROOT,
  readZone,
  sheet,
  tmx,
} from '../../support/tiled.js';

describe('layers', () => {
  test('take on what the groups around them add', async () => {
    const layer = csvLayer('0,0,0,0', {
      class: 'Floor',
      offsetx: 1.5,
      opacity: 0.5,
      tintcolor: '#ff8000',
      parallaxx: 0.5,
      mode: 'multiply',
    });
    const body = `
      <group offsetx="10" offsety="-3" opacity="0.5" tintcolor="#33808080" parallaxx="0.5" parallaxy="2">
        <properties><property name="solid" type="bool" value="true"/></properties>
        <group visible="0">${layer}</group>
        ${objectLayer('<object id="1" x="1" y="1"/>', { draworder: 'index' })}
      </group>${objectLayer('')}`;
    const { layers, objects, frame } = await readZone({
      'a.tmx': tmx(body, { parallaxoriginx: 7 }),
    });
    expect(layers[0]).toMatchObject({
      name: 'Ground',
      type: 'Floor',
      props: { solid: true },
      visible: false,
      opacity: 0.05,
      tint: 0x804000,
      blend: 'multiply',
      grid: { origin: { x: 11.5, y: -3 } },
      parallax: { factor: { x: 0.25, y: 2 }, origin: { x: 7, y: 0 }, scale: 1 },
    });
    expect(layers[1]).toMatchObject({ kind: 'objects', order: 'file', visible: true });
    expect(layers[2]).toMatchObject({
      order: 'depth',
      opacity: 1,
      tint: 0xffffff,
      blend: 'normal',
    });
    expect(layers[2].parallax).toBeUndefined();
    expect(objects[0]).toMatchObject({ x: 11, y: -2, layer: 1 });
    expect(frame).toEqual({ x: 0, y: -3, width: 44, height: 35 });
  });

  test('of images have a position, repeats and a transparent colour', async () => {
    const body = `
      <imagelayer name="Empty"/>
      <imagelayer offsetx="3" offsety="4" repeatx="1"><image source="sky.png" trans="ff00ff"/></imagelayer>
      <imagelayer x="5" y="6"><image format="png"><data encoding="base64"> AAAA\n BB== </data></image></imagelayer>`;
    const { layers, images } = await readZone({ 'a.tmx': tmx(body) });
    expect(layers).toMatchObject([
      { kind: 'image', position: { x: 3, y: 4 }, repeatX: true, repeatY: false },
      { kind: 'image', position: { x: 5, y: 6 } },
    ]);
    expect(images).toEqual([`${ROOT}sky.png#transparent=ff00ff`, 'data:image/png;base64,AAAABB==']);
  });

  test('lie on a background that is not drawn', async () => {
    const zone = await readZone({
      'a.tmx': tmx('', { backgroundcolor: '#33102030', class: 'Cave' }),
    });
    expect(zone.background).toEqual({ color: 0x102030, alpha: 0.2, drawn: false });
    expect(zone.type).toBe('Cave');
  });
});

describe('tilesets', () => {
  const tilesetOf = async (xml) => (await readZone({ 'a.tmx': tmx(xml) })).tilesets[0];

  test('of one image have margin, spacing, offset, render size and fill mode', async () => {
    const fields = {
      tilewidth: 8,
      margin: 1,
      spacing: 2,
      tilerendersize: 'grid',
      fillmode: 'preserve-aspect-fit',
    };
    expect(await tilesetOf(sheet('<tileoffset x="-4" y="2"/>', fields))).toMatchObject({
      name: 'land',
      sheet: { image: `${ROOT}land.png`, tileWidth: 8, tileHeight: 16, margin: 1, spacing: 2 },
      offset: { x: -4, y: 2 },
      drawSize: { width: 16, height: 16 },
      keepAspect: true,
    });
  });

  test('of many images have sub-rectangles, and only the images in use are needed', async () => {
    const collection = `<tileset firstgid="1" name="props">
      <tile id="0" x="1" y="2" width="3" height="4"><image source="atlas.png"/>
        <animation><frame tileid="0" duration="50"/><frame tileid="7" duration="90"/></animation>
      </tile>
      <tile id="7"><image source="lit.png"/></tile>
      <tile id="9"><image source="unused.png" width="5" height="6"/></tile>
    </tileset>`;
    const world = openTiled({ 'a.tmx': tmx(collection + csvLayer('1,0,0,0')) });
    const { tilesets, images } = await world.zone((await world.index())[0]);
    expect(tilesets[0].details.get(0)).toEqual({
      image: `${ROOT}atlas.png`,
      crop: { x: 1, y: 2, width: 3, height: 4 },
      animation: [
        { id: 0, durationMs: 50 },
        { id: 7, durationMs: 90 },
      ],
    });
    expect(images).toEqual([`${ROOT}atlas.png`, `${ROOT}lit.png`]);
    expect(world.references.at(-1)).toEqual({
      url: `${ROOT}unused.png`,
      holder: `${ROOT}a.tmx`,
      place: 'tileset "props", tile 9',
      kind: 'image',
      declaredSize: { width: 5, height: 6 },
    });
    expect(world.reads).toEqual(['a.tmx']);
  });

  test('have collision shapes, which may come from templates', async () => {
    const shapes =
      '<object id="1" type="Wall" x="1" y="2" width="3" height="4"/><object id="2" template="pit.tx" x="8"/>';
    const { tilesets } = await readZone({
      'a.tmx': tmx(
        sheet(
          `<tile id="1"><objectgroup>${shapes}</objectgroup></tile><tile id="2" probability="2"/>`,
        ),
      ),
      'pit.tx': '<template><object name="pit" width="4" height="4"><ellipse/></object></template>',
    });
    expect([...tilesets[0].details.keys()]).toEqual([1]);
    expect(tilesets[0].details.get(1).collision).toMatchObject([
      { type: 'Wall', x: 1, y: 2, box: { width: 3, height: 4 }, shape: { kind: 'rectangle' } },
      { name: 'pit', x: 8, y: 0, shape: { kind: 'ellipse' } },
    ]);
  });

  test('have the properties that an old file gives the layer of their shapes', async () => {
    const properties = (...pairs) =>
      `<properties>${pairs.map(([name, value]) => `<property name="${name}" value="${value}"/>`).join('')}</properties>`;
    const shapes = `<objectgroup>${properties(['step', 'mud'], ['depth', 'low'])}</objectgroup>`;
    const { details } = await tilesetOf(
      sheet(`<tile id="0">${properties(['step', 'wet'])}${shapes}</tile>`),
    );
    expect(details.get(0).props).toEqual({ step: 'wet', depth: 'low' });
  });

  test('with an isometric grid have shapes at the foot of the picture', async () => {
    const body = `<grid orientation="isometric" width="16" height="8"/>
      <tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile>`;
    const [shape] = (await tilesetOf(sheet(body))).details.get(0).collision;
    expect(shape).toMatchObject({ x: 8, y: 8, box: { x: -8, y: 0, width: 16, height: 8 } });
  });

  test.each([':/automap-tiles.tsx', 'qrc:/automap-tiles.tsx'])(
    'built into Tiled, as %s is, are blank',
    async (source) => {
      const zone = await readZone({
        'a.tmx': tmx(`<tileset firstgid="1" source="${source}"/>${csvLayer('1,2,0,0')}`),
      });
      expect(zone.images).toEqual([]);
      expect(zone.layers[0].planes[0].count()).toBe(2);
    },
  );
});
