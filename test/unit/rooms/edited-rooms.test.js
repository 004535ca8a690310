import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rooms } from '../../../src/node.ts';
import { roomsFile } from '../../../src/rooms/node.ts';
import { baked } from '../../../src/sources/baked/node.ts';
import { bake } from '../../../src/tools/bake/bake.ts';
import { fakeSource } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { CELL, corridor, pathOf, playRooms, rat } from '../../support/rooms.js';

const WIDE = ['#'.repeat(15), `#${'.'.repeat(13)}#`, '.'.repeat(15), '#'.repeat(15)];
const WALLED = WIDE.with(1, '#.........#####');
const RAT = 'den#spawn:rat';

/** Five rooms, so that `far` is laid to the right of `den`. */
function withDen(terrain) {
  const file = corridor({ hall: [], den: [rat()], far: [], a: [], b: [] });
  if (terrain) file.rooms[1].terrain = terrain;
  return file;
}

const pointIn = ({ origin }, column, row) => ({
  x: origin.x + (column + 0.5) * CELL,
  y: origin.y + (row + 0.5) * CELL,
});

/** The player, a key and the rat are in one cell of the wide den. */
async function saveAt(column, row) {
  const { world, camera, pass } = await playRooms(withDen(WIDE));
  const at = pointIn(world.zones.get('den'), column, row);
  camera.travel('den', { at });
  await pass();
  world.spawn('Key', { ...at, id: 'key' });
  world.entity(RAT).moveTo(at.x, at.y);
  world.checkpoint();
  return world.snapshot();
}

function standingOf({ world }) {
  return ['one.player', 'key', RAT].map((id) => {
    const { x, y, zone } = world.entity(id);
    return [zone.id, world.isSolidAt({ x, y })];
  });
}

const FREE = Array(3).fill(['den', false]);

test.each([
  ['a wall is built there', WALLED, 12],
  ['the room shrinks, and leaves a gap there', undefined, 7],
  ['the room shrinks, and the next is laid there', undefined, 12],
])('what was saved stands free in its room after %s', async (_, terrain, column) => {
  const game = await playRooms(withDen(terrain), { restore: await saveAt(column, 1) });
  expect(standingOf(game)).toEqual(FREE);
  await game.world.levels.respawn(game.camera);
  await game.pass();
  expect(standingOf(game)).toEqual(FREE);
});

test('so it does at a checkpoint from before the edit, in a save from after it', async () => {
  const first = await playRooms(withDen(WALLED), { restore: await saveAt(12, 1) });
  await first.go('b');
  const game = await playRooms(withDen(WALLED), { restore: first.world.snapshot() });
  await game.world.levels.respawn(game.camera);
  await game.pass();
  expect(standingOf(game)).toEqual(FREE);
});

test('so does a companion, though the room that it was drawn in downloads last', async () => {
  const prefabs = { Dog: { outlivesZones: true } };
  function withDog(terrain) {
    const file = withDen(terrain);
    file.rooms[4].spawns = [{ name: 'dog', type: 'Dog', at: [3, 1] }];
    return file;
  }
  const first = await playRooms(withDog(WIDE), { prefabs });
  await first.go('b');
  await first.go('den');
  const { x, y } = pointIn(first.world.zones.get('den'), 12, 1);
  first.world.entity('b#spawn:dog').moveTo(x, y);

  const file = roomsFile(pathOf(withDog(WALLED)));
  function open() {
    const reader = file.open();
    const read = reader.zone.bind(reader);
    async function zone(entry, ...rest) {
      if (entry.id === 'b') for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
      return read(entry, ...rest);
    }
    return Object.assign(reader, { zone });
  }
  const { world } = await playRooms(undefined, { source: { open }, prefabs });
  await world.restore(first.world.snapshot());
  const dog = world.entity('b#spawn:dog');
  expect([dog.zone.id, dog.zone.isSolidAt(dog.x, dog.y)]).toEqual(['den', false]);
});

async function addRooms(world, json) {
  const source = roomsFile(pathOf(json), { name: 'run' });
  const reader = source.open();
  const entries = await reader.index(new AbortController().signal);
  reader.dispose();
  world.addZones(source, entries, rooms());
}

test.each([7, 12])('so it does in an added room that has shrunk (column %i)', async (column) => {
  const start = corridor({ hall: [] });
  const first = await playRooms(start);
  await addRooms(first.world, withDen(WIDE));
  const at = pointIn(first.world.zones.get('run/den'), column, 1);
  first.camera.travel('run/den', { at });
  await first.pass();
  first.world.spawn('Key', { ...at, space: first.camera.space, id: 'key' });
  await first.go('hall');

  const { world, go } = await playRooms(start, { restore: first.world.snapshot() });
  await addRooms(world, withDen());
  await go('run/den');
  const { x, y, zone } = world.entity('key');
  expect([zone.id, zone.isSolidAt(x, y), world.zonesAt({ x, y, space: zone.space })]).toEqual([
    'run/den',
    false,
    [zone],
  ]);
});

test('what is in a room stays put, though the game has added a zone over it', async () => {
  const { world, camera } = await playRooms(withDen(WIDE), { restore: await saveAt(5, 1) });
  const at = pointIn(camera.player.zone, 5, 1);
  const source = fakeSource([{ id: 'fog', space: camera.space, x: at.x - 4, y: at.y - 4 }]);
  const entries = await source.open().index();
  const plugin = {
    start(opened) {
      plugin.restore = () => opened.addZones(source, entries);
    },
  };
  const later = await playRooms(withDen(WIDE), { plugins: [plugin], restore: world.snapshot() });
  expect(later.world.entity('key')).toMatchObject(at);
});

test('what was saved stands free in a baked file too', async () => {
  const folder = join(folderWith(), 'out');
  await bake(pathOf(withDen(WALLED)), folder);
  const restore = await saveAt(12, 1);
  expect(standingOf(await playRooms(undefined, { source: baked(folder), restore }))).toEqual(FREE);
});

test.each([
  ['on free ground in an edited room', WALLED, 1],
  ['in a wall of a room that is as it was', WIDE, 0],
])('what was saved %s stays there', async (_, terrain, row) => {
  const { world } = await playRooms(withDen(terrain), { restore: await saveAt(5, row) });
  const at = pointIn(world.zones.get('den'), 5, row);
  for (const id of ['one.player', 'key', RAT]) expect(world.entity(id)).toMatchObject(at);
});

test('the player of a removed room goes to the start, and the room’s things wait for it', async () => {
  const without = corridor({ hall: [], far: [], a: [], b: [] });
  const { world, camera } = await playRooms(without, { restore: await saveAt(5, 1) });
  expect(camera.player).toMatchObject(pointIn(world.zones.get('hall'), 3, 2));
  expect(world.entity('key')).toBeUndefined();

  const again = await playRooms(withDen(WIDE), { restore: world.snapshot() });
  expect(again.world.entity('key').zone.id).toBe('den');
});

/** Neither a door nor the search for enemies loads the den. */
function withUnseenDen(terrain) {
  const file = withDen(terrain);
  for (const room of file.rooms) room.exits = [];
  file.rooms[0].spawns = [rat()];
  return file;
}

test.each([
  ['a wall is built there', WALLED, [12, 1], false],
  ['the room shrinks, and the next is laid there', undefined, [12, 1], false],
  ['no edit, which leaves it in its wall', WIDE, [5, 0], true],
])(
  'what was sent to a room that has never loaded is there after %s',
  async (_, terrain, at, isSolid) => {
    const first = await playRooms(withUnseenDen(WIDE));
    first.world.spawn('Key', { ...pointIn(first.world.zones.get('den'), ...at), id: 'key' });
    await first.pass();
    expect(first.crypt.isCleared('den')).toBeUndefined();

    const { world, go } = await playRooms(withUnseenDen(terrain), {
      restore: first.world.snapshot(),
    });
    await go('den');
    const { x, y, zone } = world.entity('key');
    expect([zone.id, world.isSolidAt({ x, y })]).toEqual(['den', isSolid]);
  },
);

test('the index and the content agree on a room’s walls', async () => {
  const file = {
    ...withDen(WIDE.with(0, 't'.padEnd(15, '#'))),
    entities: { t: { type: 'Torch', on: '#' } },
  };
  const { world, go } = await playRooms(file);
  await go('den');
  const { entry, content } = world.zones.get('den');
  expect(entry.wallsHash).toBe(content.wallsHash);
});

test('what was sent to a baked room that has never loaded is freed after an edit', async () => {
  async function playBaked(terrain, restore) {
    const folder = join(folderWith(), 'out');
    await bake(pathOf(withUnseenDen(terrain)), folder);
    return playRooms(undefined, { source: baked(folder), restore });
  }
  const { world: first } = await playBaked(WIDE);
  first.spawn('Key', { ...pointIn(first.zones.get('den'), 12, 1), id: 'key' });
  const { world, go } = await playBaked(WALLED, first.snapshot());
  await go('den');
  expect(world.isSolidAt(world.entity('key'))).toBe(false);
});
