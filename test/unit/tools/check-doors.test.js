import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../../src/tools/check/check.ts';
import { folderWith } from '../../support/folder.js';
import { entity, field, layer, level, project } from '../../support/ldtk.js';
import { corridor, east, fileOf, GATE, pathOf, room, west } from '../../support/rooms.js';
import { objectLayer, tmx } from '../../support/tiled.js';

/** Each problem of the first file: its severity, its code and its place. */
async function problemsIn(files) {
  const { problems } = await check(join(folderWith(files), Object.keys(files)[0]));
  return problems.map(
    ({ severity, code, message }) => `${severity} ${code} ${/, (.*?):/.exec(message)?.[1]}`,
  );
}

const hall = (...exits) => room('hall', { entries: [GATE], exits });
const den = (...exits) => room('den', { exits });
const EAST = 'zone "hall", exit "east"';

test.each([
  ['sound rooms', corridor({ hall: [], den: [], far: [] }).rooms, []],
  ['a door drawn on a wall', [hall(east('den', { at: [3, 0] })), den(west('hall'))], []],
  ['a chute', [hall(east('den', { entry: 'gate' })), room('den', { entries: [GATE] })], []],
  ['an unknown room', [hall(east('dem'))], [`error unknown-target ${EAST}`]],
  ['another source', [hall(east('land/shore'))], [`warning unknown-target ${EAST}`]],
  [
    'an unknown entry',
    [hall(east('den', { entry: 'x' })), den()],
    [`error unknown-target ${EAST}`],
  ],
  ['no way back', [hall(east('den')), den()], [`error unpaired-door ${EAST}`]],
  [
    'two ways back',
    [hall(east('den')), den(west('hall'), east('hall'))],
    [`warning unpaired-door ${EAST}`],
  ],
  [
    'a chute beside the way back',
    [hall(east('den')), den(west('hall'), east('hall', { entry: 'gate' }))],
    [],
  ],
  [
    'two ways there and two back',
    [hall(east('den'), west('den')), den(west('hall'), east('hall'))],
    [],
  ],
  [
    'a pair that leads elsewhere',
    [hall(east('den', { entry: 'west' })), den(west('den', { entry: 'west' }))],
    [`warning unpaired-door ${EAST}`],
  ],
  [
    'a room behind the back of a one-way door',
    [hall(east('den')), den(west('hall', { oneWay: true }))],
    ['warning unreachable-room zone "den"'],
  ],
  [
    'a room with no door',
    [hall(east('den')), den(west('hall')), room('attic')],
    ['warning unreachable-room zone "attic"'],
  ],
  ['rooms and no doors at all', [hall(), den()], ['warning unreachable-room zone "den"']],
  [
    'an entry in a wall',
    [room('hall', { entries: [{ ...GATE, at: [0, 0] }] })],
    ['error entry-in-wall zone "hall", entry "gate"'],
  ],
  [
    'an exit behind a wall',
    [{ ...hall(east('hall', { entry: 'gate' })), terrain: Array(3).fill('.....#.') }],
    ['warning walled-off room "hall", exit "east"'],
  ],
  ['two rooms with one id', [hall(), hall()], ['error duplicate-id zone "hall"']],
  [
    'a broken room, beside another fault',
    [hall(east('den'), west('dem')), den(west('hall'), west('hall')), room('attic')],
    ['error duplicate-id room "den", exit "west"', 'error unknown-target zone "hall", exit "west"'],
  ],
])('a rooms file with %s', async (_, list, expected) => {
  expect(await problemsIn({ 'crypt.json': fileOf(...list) })).toEqual(expected);
});

function marker(id, type, props = {}, name = '') {
  const list = Object.entries(props).map(
    ([key, value]) => `<property name="${key}" value="${value}"/>`,
  );
  return `<object id="${id}" type="${type}" name="${name}" x="8" y="8"><properties>${list.join('')}</properties></object>`;
}

/** Maps of 32 pixels, each given as its x and its objects. */
function tiledWorld(maps) {
  const list = Object.entries(maps);
  return {
    'w.world': { maps: list.map(([id, [x]]) => ({ fileName: `${id}.tmx`, x, y: 0 })) },
    ...Object.fromEntries(
      list.map(([id, [, ...objects]]) => [`${id}.tmx`, tmx(objectLayer(objects.join('')))]),
    ),
  };
}

test('a seamless overworld with doors and a far island is all reachable', async () => {
  const world = tiledWorld({
    shore: [0, marker(1, 'Exit', { to: 'hut' })],
    hill: [32, marker(1, 'Exit', { to: 'cave' })],
    wood: [64],
    moor: [96],
    peak: [128],
    island: [500],
    hut: [1000, marker(1, 'Exit', { to: 'shore' })],
    cave: [2000, marker(1, 'Exit', { to: 'hill' })],
  });
  expect(await problemsIn(world)).toEqual([]);
});

test('where touching maps are joined by doors, touching alone is no way in', async () => {
  const world = tiledWorld({
    a: [0, marker(1, 'Exit', { to: 'b' })],
    b: [32, marker(1, 'Exit', { to: 'a' })],
    c: [64],
  });
  expect(await problemsIn(world)).toEqual(['warning unreachable-room zone "c"']);
});

test('exits that lead nowhere are the game’s own, and may share a name', async () => {
  const world = tiledWorld({
    a: [0, marker(1, 'Exit', {}, 'x'), marker(2, 'Exit', {}, 'x')],
    b: [99],
  });
  expect(await problemsIn(world)).toEqual([]);
});

test('two entries with one name, or two exits that a door names, are ambiguous', async () => {
  const back = (id) => marker(id, 'Exit', { to: 'a' }, 'door');
  const world = tiledWorld({
    a: [
      0,
      marker(1, 'Exit', { to: 'b', entry: 'door' }),
      marker(2, 'Entry', {}, 'x'),
      marker(3, 'Entry', {}, 'x'),
    ],
    b: [99, back(1), back(2)],
  });
  expect(await problemsIn(world)).toEqual([
    'error duplicate-name zone "a", exit a#1',
    'error duplicate-name zone "a", entry "x"',
  ]);
});

test('LDtk doors that refer to each other are a pair', async () => {
  const side = (id, other, more) => {
    const to = field('to', 'EntityRef', { entityIid: `door-${other}`, levelIid: `iid-${other}` });
    const entityInstances = [entity('Exit', { iid: `door-${id}`, fieldInstances: [to] })];
    return level(id, { layerInstances: [layer('Entities', { entityInstances })], ...more });
  };
  const levels = [
    side('A', 'B'),
    side('B', 'A', { uid: 8, worldX: 200 }),
    side('C', 'A', { uid: 9, worldX: 400 }),
  ];
  expect(await problemsIn({ 'a.ldtk': project({ tilesets: [], levels }) })).toEqual([
    'warning unpaired-door zone "C", exit door-C',
    'warning unreachable-room zone "C"',
  ]);
});

test.each([
  [false, ['warning unpaired-door zone "A", exit iid-Exit']],
  [true, []],
])('a door to a zone with a PlayerSpawn and no way back, oneWay %s', async (oneWay, expected) => {
  const fieldInstances = [field('to', 'String', 'B'), field('oneWay', 'Bool', oneWay)];
  const holding = (one) => [layer('Entities', { entityInstances: [one] })];
  const levels = [
    level('A', { layerInstances: holding(entity('Exit', { fieldInstances })) }),
    level('B', { layerInstances: holding(entity('PlayerSpawn')), uid: 8, worldX: 64 }),
  ];
  expect(await problemsIn({ 'a.ldtk': project({ tilesets: [], levels }) })).toEqual(expected);
});

test('a door to another source is looked up in the world of that name beside this one', async () => {
  const codesFor = async (to, land) => {
    const { problems } = await check(pathOf(fileOf(hall(east(to))), { 'land.rooms.json': land }));
    return problems.map(({ severity, code }) => `${severity} ${code}`);
  };
  const land = fileOf(hall(), den());
  expect(await codesFor('land/den', land)).toEqual([]);
  expect(await codesFor('land/dem', land)).toEqual(['error unknown-target']);
  expect(await codesFor('land/den', '{ "cut short')).toEqual(['warning unknown-target']);
});

test('a door to a source with no name is a way in, and only warns that it may lack a prefix', async () => {
  const caves = fileOf(hall(), room('grotto', { exits: [east('den')] }));
  const { problems } = await check(pathOf(caves, { 'land.rooms.json': fileOf(hall(), den()) }));
  expect(problems).toMatchObject([{ severity: 'warning', code: 'unknown-target' }]);
  expect(problems[0].message).toContain('"den", a zone of land.rooms.json');
});

test('a door to a map that lies beside the world and is not in it is an error', async () => {
  const { problems } = await check(pathOf(fileOf(hall(east('den'))), { 'den.tmx': tmx() }));
  expect(problems).toMatchObject([{ severity: 'error', code: 'unknown-target' }]);
});

test('a rooms file with a property named grid is not taken for a floor plan', async () => {
  const file = fileOf(room('hall', { entries: [GATE], props: { grid: [3, 1] } }));
  expect(await problemsIn({ 'crypt.json': file })).toEqual([]);
});
