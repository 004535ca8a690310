import { join } from 'node:path';
import { expect, test } from 'vitest';
import { component, rooms } from '../../../src/node.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { idsIn, openTestWorld } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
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
  const camera = world.observe({ x: 0, y: 0, width: 20, height: 20, player: 'Hero' });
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
