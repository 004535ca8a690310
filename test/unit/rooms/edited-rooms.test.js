import { join } from 'node:path';
import { expect, test } from 'vitest';
import { baked } from '../../../src/sources/baked/node.ts';
import { bake } from '../../../src/tools/bake/bake.ts';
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

test('so it does in a baked file', async () => {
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
