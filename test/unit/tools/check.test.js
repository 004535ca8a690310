import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { bake } from '../../../src/tools/bake/bake.ts';
import { check } from '../../../src/tools/check/check.ts';
import { folderWith } from '../../support/folder.js';
import { rooms3d } from '../../support/gltf.js';
import { entity, field, layer, level, project } from '../../support/ldtk.js';
import { png } from '../../support/png.js';
import { serve } from '../../support/server.js';
import { csvLayer, objectLayer, sheet, tmj, tmx } from '../../support/tiled.js';

const image = (width, height) => png(width, height, () => [0, 0, 0]);
const using = (source, gids = '1,0,0,0') =>
  tmx(`<tileset firstgid="1" source="${source}"/>${csvLayer(gids)}`);
const worldOf = (...names) => ({
  maps: names.map((fileName, index) => ({ fileName, x: 32 * index })),
});
const property = (name, type, value) =>
  `<properties><property name="${name}" type="${type}" value="${value}"/></properties>`;

/** Checks the first of the files. */
async function checked(files) {
  const folder = folderWith({ 'land.png': image(64, 32), ...files });
  return { folder, ...(await check(join(folder, Object.keys(files)[0]))) };
}

/** Each problem up to its remedy. */
async function problemsIn(files) {
  const { problems } = await checked(files);
  return problems.map(
    ({ severity, code, message }) => `${severity} ${code} ${message.split(';')[0]}`,
  );
}

test('a switch that is given as text is reported, wherever zonekit reads one', async () => {
  const asText = (name) => property(name, 'string', 'true');
  const body =
    sheet(`<tile id="2">${asText('solid')}</tile>`) +
    objectLayer(
      `${asText('solid')}<object id="1">${property('solid', 'string', 'False')}</object>` +
        `<object id="2" type="Exit">${asText('oneWay')}</object>` +
        `<object id="3">${asText('oneWay')}</object>` +
        `<object id="4">${property('solid', 'bool', 'true')}</object>` +
        `<object id="5">${property('solid', 'string', 'oak')}</object>`,
      { name: 'things' },
    );
  const problems = await problemsIn({ 'a.tmx': tmx(body) });
  expect(problems.filter((problem) => problem.includes('not-a-bool'))).toEqual([
    'warning not-a-bool a.tmx, zone "a", tile 2 of tileset "land": solid is the text "true", which is ignored',
    'warning not-a-bool a.tmx, zone "a", layer "things": solid is the text "true", which is ignored',
    'warning not-a-bool a.tmx, zone "a", object a#1: solid is the text "False", which is ignored',
    'warning not-a-bool a.tmx, zone "a", object a#2: oneWay is the text "true", which is ignored',
  ]);
});

test('a property that zonekit reads is reported if its letter case is wrong', async () => {
  const flag = (name) => property(name, 'bool', 'true');
  const text = (name) => property(name, 'string', 'a');
  const body =
    sheet(`<tile id="2">${flag('Solid')}</tile>`) +
    objectLayer(
      `<object id="1" type="Exit">${text('To')}</object>` +
        `<object id="2" type="Exit">${flag('oneway')}</object>` +
        `<object id="3" type="Letter">${text('To')}</object>`,
    );
  const problems = await problemsIn({ 'a.tmx': tmx(body) });
  expect(problems.filter((problem) => problem.includes('wrong-case'))).toEqual([
    'warning wrong-case a.tmx, zone "a", tile 2 of tileset "land": the property "Solid" is ignored',
    'warning wrong-case a.tmx, zone "a", object a#1: the property "To" is ignored',
    'warning wrong-case a.tmx, zone "a", object a#2: the property "oneway" is ignored',
  ]);
});

test('a sound world gives its zones and no problem', async () => {
  const body =
    property('music', 'file', 'theme.ogg') +
    sheet() +
    csvLayer('1,2,0,0', { visible: 0 }) +
    objectLayer('<object id="1"/>');
  const { zones, problems } = await checked({
    'w.world': worldOf('a.tmx', 'b.tmx'),
    'a.tmx': using('t.tsx'),
    'b.tmx': tmx(body),
    't.tsx': sheet().replace('<image', '<image trans="ff00ff"'),
    'theme.ogg': '',
  });
  expect(problems).toEqual([]);
  expect(zones).toMatchObject([
    {
      id: 'a',
      space: 'main',
      bounds: { x: 0, y: 0, width: 32, height: 32 },
      tiles: 1,
      entities: 0,
    },
    { id: 'b', bounds: { x: 32 }, tiles: 2, entities: 1, imageBytes: 64 * 32 * 4 },
  ]);
});

describe('files', () => {
  test('that are missing are named once, with who wants them, and hide no other zone', async () => {
    const { folder, zones, problems } = await checked({
      'w.world': worldOf('gone.tmx', 'a.tmx', 'b.tmx', 'c.tmx'),
      'a.tmx': using('t.tsx'),
      'b.tmx': using('t.tsx'),
      'c.tmx': tmx(sheet() + csvLayer('1,1,1,0')),
    });
    expect(zones.map(({ tiles }) => tiles)).toEqual([0, 0, 0, 3]);
    const missing = 'the file is missing; restore it or correct the path to it';
    expect(problems).toEqual([
      {
        severity: 'error',
        code: 'missing-file',
        file: join(folder, 'gone.tmx'),
        message: `gone.tmx: ${missing} (named in w.world)`,
      },
      {
        severity: 'error',
        code: 'missing-file',
        file: join(folder, 't.tsx'),
        message: `t.tsx: ${missing} (named in a.tmx, tileset, and in 1 more)`,
      },
    ]);
  });

  test('are looked for though nothing draws them, and though their zone fails', async () => {
    const body = `${property('music', 'file', 'x.ogg')}${sheet().replace('land.png', 'unused.png')}
      <tileset firstgid="9" source="t.tsx"/><imagelayer><image source="sky.png"/></imagelayer>`;
    expect(await problemsIn({ 'a.tmx': tmx(body) })).toEqual([
      'error missing-file t.tsx: the file is missing',
      'error missing-file sky.png: the file is missing',
      'error missing-file unused.png: the file is missing',
      'warning missing-file x.ogg: the file is missing',
    ]);
  });

  test('in the wrong letter case load, and the file that misspells them is warned about', async () => {
    const files = {
      'a.tmx': using('art/t.tsx'),
      'Art/t.tsx': sheet().replace('land.png', 'snag.png'),
      'Art/Snag.png': image(64, 32),
    };
    expect(await problemsIn(files)).toEqual([
      'warning wrong-case a.tmx, tileset: "art/t.tsx" is spelt "Art/t.tsx" on disk, so a web server will not find it',
      'warning wrong-case art/t.tsx, tileset "land": "snag.png" is spelt "Snag.png" on disk, so a web server will not find it',
    ]);
  });

  test('that are no images are errors, embedded ones too', async () => {
    const embedded = '<imagelayer name="Sky"><image><data>AAAA</data></image></imagelayer>';
    expect(
      await problemsIn({
        'a.tmx': tmx(sheet() + csvLayer('1,0,0,0') + embedded),
        'land.png': 'text',
      }),
    ).toEqual([
      expect.stringMatching(/^error bad-file land\.png: is cut short, or is not an image/),
      expect.stringMatching(/^error bad-file a\.tmx, layer "Sky": its embedded image is cut short/),
    ]);
  });

  test.each([
    ['{"maps": [', /^error bad-file w\.world: is not valid JSON/],
    [{ maps: [] }, /^error no-zones w\.world/],
  ])('that give no world are a problem like any other: %j', async (content, problem) => {
    expect(await problemsIn({ 'w.world': content })).toEqual([expect.stringMatching(problem)]);
  });
});

test('stale sizes are warnings, and the real ones count', async () => {
  const files = {
    'w.world': { maps: [{ fileName: 'a.tmx', x: 5, width: 16, height: 99 }] },
    'a.tmx': tmx(sheet() + csvLayer('12,0,0,0')),
    'land.png': image(64, 48),
  };
  expect(await problemsIn(files)).toEqual([
    'warning stale-size w.world, zone "a": it is stated to be 16x99 at 5, 0 and is 32x32 at 5, 0, so it may load late',
    'warning stale-size a.tmx, tileset "land": land.png is stated to be 64x32 and is 64x48',
  ]);
  expect((await checked(files)).zones[0].bounds).toEqual({ x: 5, y: 0, width: 32, height: 32 });
});

test.each([
  [0, []],
  [-16, [expect.stringMatching(/^warning stale-size .* is 32x16 at -256, 0/)]],
])('the size of an infinite map only has to cover its tiles: chunk at %i', async (x, problems) => {
  const chunks = [{ x, y: 0, width: 2, height: 1, data: [1, 1] }];
  const files = {
    'w.world': { maps: [{ fileName: 'a.tmj', width: 256, height: 256 }] },
    'a.tmj': tmj({
      infinite: true,
      tilesets: [{ firstgid: 1, image: 'land.png', tilewidth: 16, tileheight: 16 }],
      layers: [{ type: 'tilelayer', width: 16, height: 16, chunks }],
    }),
  };
  expect(await problemsIn(files)).toEqual(problems);
});

test('for tiles above the place of an infinite map, the remedy is no other size', async () => {
  const chunks = [{ x: 0, y: -16, width: 1, height: 1, data: [1] }];
  const { problems } = await checked({
    'w.world': { maps: [{ fileName: 'a.tmj', width: 256, height: 256 }] },
    'a.tmj': tmj({ infinite: true, layers: [{ type: 'tilelayer', width: 1, height: 1, chunks }] }),
  });
  expect(problems.find(({ code }) => code === 'stale-size').message).toMatch(
    /at 0, -256, so it may not load for an observer left of or above its place; bake the world, or/,
  );
});

test('tiles outside a sheet, a collection or every tileset are errors; built-in ones are not', async () => {
  const tilesets = `${sheet('<tile id="0"><animation><frame tileid="50" duration="1"/></animation></tile>', { firstgid: 2 })}
    <tileset firstgid="100" name="props"><tile id="1"><image source="land.png"/></tile></tileset>
    <tileset firstgid="200" source=":/automap-tiles.tsx"/>`;
  const layers =
    csvLayer('9,10,11,1') +
    csvLayer('2,101,201,0', { name: 'Top' }) +
    objectLayer('<object id="3" gid="100"/>');
  expect(await problemsIn({ 'a.tmx': tmx(tilesets + layers) })).toEqual([
    'error unknown-tile a.tmx, zone "a", layer "Ground", cell 1, 0: tileset "land" has no tile 8, 9',
    'error unknown-tile a.tmx, zone "a", layer "Ground", cell 1, 1: no tileset has tile 1',
    'error unknown-tile a.tmx, zone "a", layer "Top", cell 0, 0: tileset "land" has no tile 50',
    'error unknown-tile a.tmx, zone "a", object a#3: tileset "props" has no tile 0',
  ]);
});

test('ids must be unique, and references and links must lead somewhere', async () => {
  const objects = `<object id="1">${property('next', 'object', 2)}</object><object id="2">${property('next', 'object', 9)}</object><object id="2"/>`;
  const files = {
    'w.world': worldOf('a.tmx', 'b.tmx', 'b.tmj'),
    'a.tmx': tmx(property('links', 'string', 'b, cave') + objectLayer(objects)),
    'b.tmx': tmx(''),
    'b.tmj': tmj(),
  };
  expect(await problemsIn(files)).toEqual([
    'error duplicate-id w.world, zone "b": the zones in b.tmx and b.tmj both have this id',
    'error duplicate-id a.tmx, object 2: another object has this id',
    'error broken-link a.tmx, zone "a": it links to "cave", which is no zone of this world',
    'error broken-reference a.tmx, object a#2, property "next": it refers to object a#9, which does not exist',
  ]);
});

test('ids and references are followed across zones, though not into one that cannot be read', async () => {
  const door = (name, entityIid, levelIid) =>
    entity(name, { fieldInstances: [field('to', 'EntityRef', { entityIid, levelIid })] });
  const holding = (name, ...entityInstances) =>
    level(name, { layerInstances: [layer('Entities', { entityInstances })] });
  const levels = [
    holding(
      'A',
      entity('Key'),
      door('Good', 'iid-Exit', 'iid-B'),
      door('Bad', 'iid-Lost', 'iid-B'),
      door('Far', 'iid-Any', 'iid-C'),
    ),
    holding('B', entity('Exit'), entity('Key')),
    level('C', { layerInstances: null, externalRelPath: 'C.ldtkl' }),
  ];
  expect(await problemsIn({ 'w.ldtk': project({ levels, tilesets: [] }) })).toEqual([
    'error duplicate-id w.ldtk, object iid-Key: an object in zone "A" has the same id',
    'error missing-file C.ldtkl: the file is missing',
    'error broken-reference w.ldtk, object iid-Bad, property "to": it refers to object iid-Lost, which does not exist',
  ]);
});

test('an LDtk project saved as .json is told from a Tiled map by its content', async () => {
  const { zones } = await checked({ 'game.json': project({ levels: [level('Cave')] }) });
  expect(zones.map(({ id }) => id)).toEqual(['Cave']);
});

test.each(['D:/art/', 'D:\\art\\', 'file:///D:/art/'])(
  'a path that begins %s is named as absolute',
  async (folder) => {
    const map = tmx(
      property('music', 'file', 'D:/a.ogg') +
        sheet().replace('land.png', `${folder}land.png`) +
        csvLayer('1,0,0,0'),
    );
    const { problems } = await checked({ 'a.tmx': map });
    expect(problems.map(({ severity, message }) => `${severity} ${message}`)).toEqual([
      expect.stringMatching(
        /^error (file:\/)?D:\/art\/land.png: the path is absolute; .* \(named in a.tmx, tileset "land"\)$/,
      ),
      expect.stringMatching(/^warning D:\/a.ogg: the path is absolute; .*property "music"/),
    ]);
  },
);

test.each(['webp', 'avif'])(
  'a sheet in %s is measured, and its tiles are checked',
  async (format) => {
    const files = {
      'a.tmx': tmx(sheet().replace('png', format) + csvLayer('8,9,0,0')),
      [`land.${format}`]: await sharp(image(64, 32)).toFormat(format).toBuffer(),
    };
    expect(await problemsIn(files)).toEqual([
      expect.stringMatching(/^error unknown-tile .* has no tile 8$/),
    ]);
  },
);

test('a world is not taken for a rooms file by its name alone', async () => {
  const { 'world.json': models, ...files } = rooms3d([1, 1, 1]);
  expect(await problemsIn({ 'rooms.json': models, ...files })).toEqual([]);
  expect(await problemsIn({ 'mushrooms.json': worldOf('a.tmj'), 'a.tmj': tmj() })).toEqual([]);
});

const PLAN = { tiles: { '.': {} }, grid: ['..'] };
const biome = (value) => [{ name: 'biome', type: 'class', value }];

test.each([
  [
    'an LDtk project with spaces before its colons',
    JSON.stringify(project({ levels: [level('a')] })).replaceAll('":', '" :'),
  ],
  ['a Tiled world with a terrain', { ...worldOf('a.tmj'), properties: biome({ terrain: 'ice' }) }],
  ['a Tiled world with a grid', { ...worldOf('a.tmj'), properties: biome({ grid: [] }) }],
  ['a plan with a legend', { ...PLAN, props: { legend: 'haunted' } }],
  ['a plan with a comment', `// No "legend": { here\n${JSON.stringify(PLAN)}`],
])('only its own fields tell what a JSON file is: %s', async (_, json) => {
  const { zones } = await checked({ 'a.json': json, 'a.tmj': tmj() });
  expect(zones.map(({ id }) => id)).toEqual(['a']);
});

test('a baked world is found by the URL of its folder', async () => {
  const folder = folderWith({ 'a.tmj': tmj() });
  await bake(join(folder, 'a.tmj'), join(folder, 'out'));
  const origin = await serve(({ url }, response) => response.end(readFileSync(join(folder, url))));
  expect(await check(`${origin}/out/`)).toMatchObject({ zones: [{ id: 'a' }], problems: [] });
});

test('an exit to another source is no broken link once baked', async () => {
  const exit = `<object id="1" class="Exit">${property('to', 'string', 'crypt/hall')}</object>`;
  const { folder, problems } = await checked({ 'a.tmx': tmx(objectLayer(exit)) });
  await bake(join(folder, 'a.tmx'), join(folder, 'out'));
  const warning = [{ severity: 'warning', code: 'unknown-target' }];
  expect([problems, (await check(join(folder, 'out'))).problems]).toMatchObject([warning, warning]);
});
