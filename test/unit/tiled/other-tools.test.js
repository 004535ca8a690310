import { describe, expect, test } from 'vitest';
import { Flip } from '../../../src/content/palette.ts';
import { csvLayer, objectLayer, readZone, sheet, tileAt, tmj, tmx } from '../../support/tiled.js';

const blanked = (blank, ...names) => Object.fromEntries(names.map((name) => [name, blank]));

function jsonMap({ map, tileset, layer, object }) {
  return tmj({
    tilesets: [{ firstgid: 1, image: 'land.png', tilewidth: 16, tileheight: 16, ...tileset }],
    layers: [
      { type: 'tilelayer', width: 2, height: 2, data: [1, 2, 3, 4], ...layer },
      { type: 'objectgroup', objects: [{ id: 1, ...object }] },
    ],
    ...map,
  });
}

/** A zone's plain data, and the last tile of its first layer. */
async function summaryOf(map) {
  const zone = await readZone({ map });
  return [JSON.parse(JSON.stringify(zone)), tileAt(zone.layers[0], 1, 1)];
}

describe('files from other tools, which Tiled opens', () => {
  test.each([null, ''])('a JSON field that is %j is absent', async (blank) => {
    const map = jsonMap({
      map: blanked(blank, 'class', 'renderorder', 'staggeraxis', 'infinite', 'properties'),
      tileset: blanked(blank, 'source', 'tiles', 'tileoffset', 'margin', 'objectalignment'),
      layer: blanked(blank, 'name', 'encoding', 'compression', 'chunks', 'opacity', 'tintcolor'),
      object: blanked(blank, 'name', 'type', 'gid', 'polygon', 'text', 'template', 'visible'),
    });
    expect(await summaryOf(map)).toEqual(await summaryOf(jsonMap({})));
  });

  test('an empty XML attribute is absent', async () => {
    const layers = (fields, object) => csvLayer('1,2,3,4', fields) + objectLayer(object);
    const blank = tmx(
      sheet('<grid width=""/>', { spacing: '' }) +
        layers(blanked('', 'opacity', 'offsetx', 'mode'), '<object id="1" gid="" width=""/>'),
      blanked('', 'renderorder', 'hexsidelength'),
    );
    const plain = tmx(sheet() + layers({}, '<object id="1"/>'));
    expect(await summaryOf(blank)).toEqual(await summaryOf(plain));
  });

  test('a flipped tile may be a signed number', async () => {
    const gid = 3 | (1 << 31);
    const { layers, objects } = await readZone({
      'a.tmj': jsonMap({ layer: { data: [gid, 0, 0, 0] }, object: { gid } }),
    });
    const flipped = { tileset: 0, id: 2, flips: Flip.horizontal };
    expect(tileAt(layers[0], 0, 0)).toMatchObject(flipped);
    expect(objects[0].tile).toEqual(flipped);
  });

  test('colours may be short, flags capitalised and values empty', async () => {
    const properties = `<properties>
      <property name="count" type="int" value=""/><property name="locked" type="bool" value=""/>
      <property name="lit" type="bool" value="True"/><property name="note" value=""/>
    </properties>`;
    const zone = await readZone({ 'a.tmx': tmx(properties, { backgroundcolor: '#f80' }) });
    expect(zone.props).toEqual({ count: 0, locked: false, lit: true, note: '' });
    expect(zone.background.color).toBe(0xff8800);
  });
});
