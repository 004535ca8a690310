import { join } from 'node:path';
import { expect, test } from 'vitest';
import { component, rooms } from '../../../src/node.ts';
import { ldtk } from '../../../src/sources/ldtk/node.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import {
  fakeSource,
  frames,
  gridOfZones,
  idsIn,
  middleOf,
  openTestWorld,
} from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { entity, field, layer, level, project } from '../../support/ldtk.js';
import { map, objectLayer, paintedWorld, tileLayer } from '../../support/painted-world.js';

const TYPES = { string: 'string', boolean: 'bool' };
const propertiesOf = (props) =>
  Object.entries(props).map(([name, value]) => ({ name, type: TYPES[typeof value], value }));
const object = (id, type, name, column, row, props = {}) => ({
  id,
  type,
  name,
  x: column * 16,
  y: row * 16,
  width: 16,
  height: 16,
  properties: propertiesOf(props),
});

/** A room of 8 by 8 cells with walls all round, and more at `rocks`. */
function room(objects, rocks = []) {
  const isWall = (x, y) => x % 7 === 0 || y % 7 === 0 || rocks.includes(`${x},${y}`);
  const walls = tileLayer(8, (x, y) => (isWall(x, y) ? 1 : 0), {
    properties: propertiesOf({ solid: true }),
  });
  return map(8, [walls, objectLayer(objects)]);
}

/** A hall, whose east door leads to a crypt far away. */
async function dungeonWith({
  east = {},
  west = {},
  inHall = [],
  inCrypt = [],
  rocks,
  prefabs,
} = {}) {
  const maps = [{ fileName: 'maps/hall.tmj' }, { fileName: 'maps/crypt.tmj', x: 1000 }];
  const folder = folderWith({
    ...paintedWorld({}),
    'maps/hall.tmj': room([
      object(1, 'Exit', 'east', 7, 3, { to: 'maps/crypt', ...east }),
      ...inHall,
    ]),
    'maps/crypt.tmj': room(
      [object(1, 'Exit', 'west', 0, 3, { to: 'maps/hall', ...west }), ...inCrypt],
      rocks,
    ),
    'land.world': { maps },
  });
  const opened = await openTestWorld({
    source: tiled(join(folder, 'land.world')),
    policy: rooms(),
    prefabs,
  });
  const { world } = opened;
  const camera = world.observe({ x: 0, y: 0, width: 20, height: 20, id: 'camera', player: 'Hero' });
  camera.travel();
  await world.settled();
  const heard = [];
  world.on('travelled', ({ id }) => heard.push(id));
  world.on('refused', (_, refusal) => heard.push(refusal));
  function walkTo(x, y) {
    camera.player.moveTo(x, y);
    for (let frame = 0; frame < 3; frame++) world.update(16);
  }
  return { ...opened, camera, heard, walkTo, east: world.entity('maps/hall#1') };
}

test('a player with no size takes a door from the floor that it stands on', async () => {
  const { heard, walkTo } = await dungeonWith();
  walkTo(120, 65.5);
  expect(heard).toEqual([]);
  walkTo(120, 64.4);
  expect(heard).toEqual(['maps/crypt']);
});

test('the room behind an exit is loaded ahead, and walking onto the exit arrives just inside its pair', async () => {
  const { world, camera, heard, walkTo, east } = await dungeonWith();
  expect(idsIn(world, 'loaded')).toEqual(['maps/crypt']);
  expect(world.destinationOf(east)).toEqual({
    zone: world.zones.get('maps/crypt'),
    point: { x: 1024, y: 56 },
  });
  walkTo(120, 56);
  expect(camera.player).toMatchObject({ x: 1024, y: 56 });
  walkTo(1008, 56);
  expect(camera.player).toMatchObject({ x: 104, y: 56 });
  expect(heard).toEqual(['maps/crypt', 'maps/hall']);
});

test('the player arrives on free ground, where a rock lies by the door', async () => {
  const inCrypt = [{ ...object(2, 'Exit', 'wide', 0, 3, { to: 'maps/hall' }), height: 32 }];
  const { world, camera, walkTo } = await dungeonWith({
    east: { entry: 'wide' },
    inCrypt,
    rocks: ['1,4'],
  });
  walkTo(120, 56);
  expect(camera.player).toMatchObject({ x: 1024, y: 56 });
  expect(world.zones.get('maps/crypt').isSolidAt(1024, 72)).toBe(true);
});

test('a player too wide for the ledge behind a door is not put across the pit', async () => {
  const pit = object(2, 'Exit', 'pit', 2, 1, { to: 'maps/hall', entry: 'east' });
  const { world, camera, heard, walkTo } = await dungeonWith({
    east: { entry: 'west' },
    inCrypt: [{ ...pit, height: 96 }],
  });
  camera.player = world.spawn('Knight', { x: 56, y: 56, width: 16, height: 16 });
  walkTo(120, 56);
  expect(heard).toEqual(['maps/crypt']);
  expect(camera.player).toMatchObject({ x: 1008, y: 56 });
});

test('the player comes out of a door that is two exits deep, and not behind its front one', async () => {
  const { camera, heard, walkTo } = await dungeonWith({
    east: { entry: 'west' },
    inCrypt: [object(2, 'Exit', '', 1, 3, { to: 'maps/hall' })],
    rocks: ['1,2', '1,4'],
  });
  walkTo(120, 56);
  expect(heard).toEqual(['maps/crypt']);
  expect(camera.player).toMatchObject({ x: 1040, y: 56 });
});

test.each([undefined, 'horse'])(
  'no second hero is spawned for a dead mount (id %s)',
  async (id) => {
    const { world, camera, errors } = await dungeonWith();
    camera.player = world.spawn('Horse', { x: 56, y: 56, id });
    camera.player.destroy();
    camera.travel('maps/crypt');
    await world.settled();
    expect(errors).toEqual([]);
    expect(world.query([], { type: 'Hero' }).map((hero) => hero.id)).toEqual(['camera.player']);
  },
);

test('a respawn from before the mount was there goes on from the checkpoint', async () => {
  const { world, camera, errors, walkTo } = await dungeonWith();
  walkTo(120, 56);
  world.checkpoint();
  camera.player = world.spawn('Horse', { x: 1056, y: 56 });
  const trip = await world.levels.respawn(camera);
  await world.settled();
  expect([trip.state, trip.zone.id, errors]).toEqual(['arrived', 'maps/crypt', []]);
});

const portalAt = (world, x, y) =>
  world.spawn('Exit', { x, y, width: 16, height: 16, props: { to: 'maps/crypt' } });

test.each([
  ['is moved', ({ east }) => east.moveTo(16, 16)],
  ['is spawned', ({ world }) => portalAt(world, 24, 24)],
  [
    'is spawned before many others',
    ({ world }) => {
      portalAt(world, 24, 24);
      for (let count = 0; count < 100; count++) portalAt(world, 96, 96);
    },
  ],
])('an exit that %s under a player who stands still is taken', async (_, change) => {
  const game = await dungeonWith();
  game.walkTo(24, 24);
  change(game);
  game.walkTo(24, 24);
  expect(game.heard).toEqual(['maps/crypt']);
});

test.each([
  ['is moved away', (east) => east.moveTo(112, 96)],
  ['is destroyed', (east) => east.destroy()],
])('an exit beside the player that %s is not taken', async (_, change) => {
  const { east, heard, walkTo } = await dungeonWith();
  walkTo(100, 56);
  change(east);
  walkTo(120, 56);
  expect(heard).toEqual([]);
});

test('a player who creeps up on an exit takes it on the very step that reaches it', async () => {
  const { camera, walkTo } = await dungeonWith();
  let x = 16;
  while (camera.player.zone.id === 'maps/hall' && x < 128) walkTo(++x, 56);
  expect(x).toBe(112);
});

const solid = (column, row, more) => ({
  ...object(2, 'Prop', '', column, row, { solid: true }),
  ...more,
});
const line = (...pairs) => ({ width: 0, height: 0, polyline: pairs.map(([x, y]) => ({ x, y })) });

test.each([
  ['clear of a crate', solid(1, 3, { y: 52, height: 12 }), { x: 1024, y: 48 }],
  [
    'in front of the house that the door is on',
    solid(0, 1, { width: 40, height: 96 }),
    { x: 1048 },
  ],
  [
    'within a line round the room',
    solid(0, 0, line([1, 1], [99, 1], [99, 99])),
    { x: 1024, y: 56 },
  ],
  ['on the near side of a fence', solid(0, 0, line([26, 36], [26, 112])), { x: 1024, y: 32 }],
])('among solid objects the player arrives %s', async (_, prop, point) => {
  const wide = { ...object(3, 'Exit', 'wide', 0, 2, { to: 'maps/hall' }), height: 48 };
  const { camera, walkTo } = await dungeonWith({ east: { entry: 'wide' }, inCrypt: [prop, wide] });
  walkTo(120, 56);
  expect(camera.player).toMatchObject(point);
});

test('an arrival point that lies on the way back is one switch, until the player steps off it', async () => {
  const inCrypt = [object(2, 'Entry', 'mat', 0, 3)];
  const { world, camera, heard, walkTo } = await dungeonWith({ east: { entry: 'mat' }, inCrypt });
  walkTo(120, 56);
  walkTo(1009, 56);
  expect(camera.take(world.entity('maps/crypt#1'))).toEqual({ refusal: 'just-arrived' });
  walkTo(1040, 56);
  walkTo(1009, 56);
  expect(heard).toEqual(['maps/crypt', 'just-arrived', 'maps/hall']);
});

test('any component can ask for a switch by an event, twice in a frame too', async () => {
  const Lever = component(
    'Lever',
    {},
    {
      update: (_, { zone, world }) => zone.emit('exit', world.entity('maps/hall#1')),
    },
  );
  const inHall = [object(2, 'Lever', '', 2, 2), object(3, 'Lever', '', 3, 2)];
  const { heard, walkTo } = await dungeonWith({ inHall, prefabs: { Lever: [Lever] } });
  walkTo(64, 64);
  expect(heard).toEqual(['maps/crypt']);
});

test('a locked exit refuses once, and opens when the last enemy is gone, a later one included', async () => {
  const prefabs = { Enemy: [component('Health', { hp: 1 })] };
  const inHall = [object(2, 'Enemy', '', 2, 2)];
  const { world, heard, walkTo } = await dungeonWith({
    east: { lockedUntilCleared: true },
    inHall,
    prefabs,
  });
  expect([...world.zones.values()].map((zone) => zone.isCleared)).toEqual([false, true]);
  const ambush = world.spawn('Enemy', { x: 50, y: 50 });
  world.entity('maps/hall#2').destroy();
  walkTo(120, 56);
  expect(heard).toEqual(['locked']);
  ambush.destroy();
  walkTo(120, 56);
  expect(heard).toEqual(['locked', 'maps/crypt']);
});

test.each([
  ['unavailable', { east: { available: false } }],
  ['nowhere', { east: { to: 'maps/attic' } }],
  ['one-way', { west: { oneWay: true } }],
])('an exit can refuse as %s', async (refusal, doors) => {
  const { camera, heard, east } = await dungeonWith(doors);
  expect(camera.take(east)).toEqual({ refusal });
  expect(heard).toEqual([refusal]);
});

test('a respawn that puts the player on an exit does not take it', async () => {
  const inCrypt = [object(2, 'Entry', 'mat', 0, 3)];
  const { world, heard, walkTo } = await dungeonWith({ east: { entry: 'mat' }, inCrypt });
  walkTo(120, 56);
  world.checkpoint();
  walkTo(1040, 56);
  await world.respawn();
  walkTo(1009, 56);
  await world.settled();
  expect(heard).toEqual(['maps/crypt']);
  walkTo(1040, 56);
  walkTo(1009, 56);
  expect(heard).toEqual(['maps/crypt', 'maps/hall']);
});

/** The player has walked onto the hall's exit, and the crypt behind it is still loading. */
async function atSlowDoor({ back = {}, levels } = {}) {
  const exit = (id, props) => ({ id, type: 'Exit', x: 90, y: 10, props });
  const source = fakeSource([
    { id: 'hall', x: 0, y: 0, objects: [exit('hall#1', { to: 'crypt' })] },
    { id: 'crypt', x: 1000, y: 0, objects: [exit('crypt#1', { to: 'hall', ...back })] },
  ]);
  source.gated = true;
  const opened = await openTestWorld({ source, policy: rooms(), levels });
  const { world } = opened;
  const refusals = [];
  world.on('refused', (_, refusal) => refusals.push(refusal));
  const camera = world.observe({ ...middleOf(0), player: 'Hero' });
  camera.travel();
  await frames(world);
  source.last('hall').finish();
  await frames(world);
  camera.player.moveTo(92, 12);
  await frames(world);
  source.gated = false;
  return { ...opened, camera, refusals, download: source.last('crypt') };
}

test('a one-way door refuses also where its room was still loading', async () => {
  const { world, camera, refusals, download } = await atSlowDoor({ back: { oneWay: true } });
  download.finish();
  await frames(world);
  expect([camera.player.zone.id, refusals]).toEqual(['hall', ['one-way']]);
});

test('an exit whose trip has failed can be taken again on the spot', async () => {
  const { world, camera, download } = await atSlowDoor();
  download.fail(new Error('no such luck'));
  await frames(world);
  const { trip } = camera.take(world.entity('hall#1'));
  await world.settled();
  expect(trip?.state).toBe('arrived');
});

test('walking onto an exit hands the game its trip, once', async () => {
  const { world, camera, walkTo, east } = await dungeonWith();
  const taken = [];
  world.on('taken', (exit, trip, observer) => {
    taken.push({ exit, trip, observer });
    observer.take(exit);
  });
  walkTo(120, 56);
  expect(taken).toHaveLength(1);
  expect(taken[0].exit).toBe(east);
  expect(taken[0].observer).toBe(camera);
  expect([taken[0].trip.zone.id, taken[0].trip.state]).toEqual(['maps/crypt', 'arrived']);
});

test('a level’s asset that fails behind an exit is reported', async () => {
  const loader = { name: 'tune', load: () => Promise.reject(new Error('it is broken')) };
  const list = [
    { name: 'Hall', zones: ['hall'] },
    { name: 'Crypt', zones: ['crypt'], assets: { music: { url: 'bats.ogg', loader } } },
  ];
  const { errors } = await atSlowDoor({ levels: { list } });
  expect(errors.splice(0)).toMatchObject([{ file: expect.stringContaining('bats.ogg') }]);
});

test('in LDtk an exit leads by a reference to another depth, and by name to another source', async () => {
  const marker = (type, iid, px, ...fieldInstances) => entity(type, { iid, px, fieldInstances });
  const levelWith = (name, worldDepth, ...entityInstances) =>
    level(name, { worldDepth, layerInstances: [layer('Entities', { entityInstances })] });
  const up = field('to', 'EntityRef', { entityIid: 'landing', levelIid: 'iid-Attic' });
  const out = [field('to', 'String', 'garden/Lawn'), field('entry', 'String', 'pond')];
  const house = [
    levelWith('Hall', 0, marker('Exit', 'stairs', [0, 0], up)),
    levelWith(
      'Attic',
      1,
      marker('Entry', 'landing', [16, 16]),
      marker('Exit', 'window', [48, 0], ...out),
    ),
  ];
  const pond = marker('Entry', 'pond', [32, 32], field('name', 'String', 'pond'));
  const folder = folderWith({
    'house.ldtk': project({ tilesets: [], levels: house }),
    'garden.ldtk': project({ tilesets: [], levels: [levelWith('Lawn', 0, pond)] }),
  });
  const source = ['house', 'garden'].map((name) => ldtk(join(folder, `${name}.ldtk`), { name }));
  const { world } = await openTestWorld({ source });
  const camera = world.observe({ ...middleOf(0), player: 'Hero' });
  camera.travel();
  await world.settled();
  for (const [exitX, id, x, y] of [
    [8, 'house/Attic', 24, 24],
    [56, 'garden/Lawn', 40, 40],
  ]) {
    camera.player.moveTo(exitX, 8);
    world.update(16);
    await world.settled();
    expect(camera.player).toMatchObject({ x, y, zone: { id } });
  }
});

test('two doors between the same rooms pair by their places, whatever order they were drawn in', async () => {
  const { camera, walkTo } = await dungeonWith({
    inHall: [object(2, 'Exit', '', 7, 1, { to: 'maps/crypt' })],
    inCrypt: [object(2, 'Exit', '', 0, 5, { to: 'maps/hall' })],
  });
  const walks = [
    [120, 24, { x: 1024, y: 56 }],
    [1008, 88, { x: 104, y: 56 }],
    [120, 56, { x: 1024, y: 88 }],
    [1008, 56, { x: 104, y: 24 }],
  ];
  for (const [x, y, arrival] of walks) {
    walkTo(x, y);
    expect(camera.player).toMatchObject(arrival);
  }
});

test('a pit to the same room takes no part in the pairing of its doors', async () => {
  const { camera, walkTo } = await dungeonWith({
    inHall: [
      object(2, 'Exit', 'pit', 2, 2, { to: 'maps/crypt', entry: 'fall' }),
      object(3, 'Exit', '', 7, 5, { to: 'maps/crypt' }),
    ],
    inCrypt: [object(2, 'Entry', 'fall', 4, 4), object(3, 'Exit', '', 0, 5, { to: 'maps/hall' })],
  });
  const walks = [
    [120, 56, { x: 1024, y: 56 }],
    [1008, 56, { x: 104, y: 56 }],
    [40, 40, { x: 1072, y: 72 }],
    [1008, 88, { x: 104, y: 88 }],
  ];
  for (const [x, y, arrival] of walks) {
    walkTo(x, y);
    expect(camera.player).toMatchObject(arrival);
  }
});

/** Has just restored a save in which the player was at `x`, `y`. The door is at 10, 10. */
async function restoredAt(x, y) {
  const door = { id: 'door', type: 'Exit', x: 10, y: 10, props: { to: '3,0' } };
  const source = fakeSource(gridOfZones(4, 1, (id) => ({ objects: id === '0,0' ? [door] : [] })));
  const { world } = await openTestWorld({ source });
  const camera = world.observe({ ...middleOf(0), id: 'camera', player: 'Player' });
  camera.travel();
  await world.settled();
  camera.player.moveTo(x, y);
  await world.restore(world.snapshot());
  return { world, camera };
}

test('a door that a restore put the player on refuses before the first update too', async () => {
  const { world, camera } = await restoredAt(11, 11);
  expect(camera.take(world.entity('door')).refusal).toBe('just-arrived');
});

test('a door that the player steps onto right after a restore is taken', async () => {
  const { world, camera } = await restoredAt(50, 50);
  camera.player.moveTo(11, 11);
  world.update(16);
  await world.settled();
  expect(camera.player.zone.id).toBe('3,0');
});
