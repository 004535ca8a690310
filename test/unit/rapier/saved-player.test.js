import { describe, expect, test } from 'vitest';
import { writeFiles } from '../../support/folder.js';
import { FLOOR, rooms3d } from '../../support/gltf.js';
import { ballAt, characterAt, openRapier, play } from '../../support/rapier.js';

const prefabs = { Hero: [] };
const EYE = { x: 0, y: 0, z: 0, width: 0, height: 0, depth: 0, id: 'eye' };

/** A new game from a save that was made on the last room's floor, which is at a height of `y`. */
async function reopened(y, player) {
  const floor = { ...FLOOR, translation: [0, y, 0] };
  const files = rooms3d([1, 1, 4], (id) => id === '0,0,3' && { floor });
  const at = { x: 5, y: y + 1.12, z: 35 };
  const { world } = await openRapier(files, {}, { prefabs });
  world.observe({ ...EYE, player }).travel('0,0,3', { at });
  await world.settled();
  const game = await openRapier(files, {}, { prefabs, restore: world.snapshot() });
  const observer = game.world.observe({ ...EYE, player });
  const { body, walk } = characterAt(game, [at.x, at.y, at.z], observer);
  const stand = (frames) => play(game.world, frames, () => walk(0, 0));
  const standing = () => [body.translation().y - at.y, game.plugin.isHeld(body)];
  return { ...game, files, observer, stand, standing };
}

const AS_SAVED = [expect.closeTo(0, 1), false];

test.each([
  ['on a roof above', 10, 'Hero'],
  ['in a pit below', -3, 'Hero'],
  ['with no entity on a roof above', 10, undefined],
])('a player that was saved %s a zone’s trigger waits for that zone', async (_, y, player) => {
  const { world, hold, stand, standing } = await reopened(y, player);
  const release = hold('0,0,3');
  await stand(60);
  release();
  await world.settled();
  await stand(10);
  expect(standing()).toEqual(AS_SAVED);
});

test('a saved player waits on a roof for a first trip that has failed to be tried again', async () => {
  const { world, folder, files, observer, stand, standing } = await reopened(10, 'Hero');
  writeFiles(folder, { '0,0,3.glb': 'broken' });
  const trip = observer.travel();
  while (trip.state === 'loading') await stand(1);
  await stand(60);
  writeFiles(folder, files);
  trip.retry();
  await world.settled();
  await stand(10);
  expect(standing()).toEqual(AS_SAVED);
});

test('a body does not wait for the zone where the game has left its player’s entity', async () => {
  const game = await openRapier(rooms3d([1, 1, 4]), {}, { prefabs });
  const observer = game.world.observe({ ...EYE, player: 'Hero' });
  observer.travel('0,0,0');
  await game.world.settled();
  const { body, walk } = characterAt(game, [5, 1.12, 35], observer);
  walk(0, 0);
  await game.world.settled();
  await play(game.world, 3, () => walk(0, 0));
  expect([game.plugin.isHeld(body), observer.player.zone.state]).toEqual([false, 'unloaded']);
});

/** A ball that flies at 20 m/s from the first room's middle, and whose second room is late. */
async function flightAt(y, files, player) {
  const game = await openRapier(files, {}, { prefabs });
  const release = game.hold('0,0,1');
  const observer = game.world.observe({ ...EYE, player });
  observer.travel('0,0,0', { at: { x: 5, y, z: 5 } });
  while (observer.isWithdrawn) await play(game.world, 1);
  await play(game.world, 1);
  const body = ballAt(game.physics, 5, y, 5);
  body.setGravityScale(0, true);
  body.setLinvel({ x: 0, y: 0, z: 20 }, true);
  function follow() {
    const { x, y, z } = body.translation();
    observer.player?.moveTo(x, y, z);
    observer.moveTo(x, y, z);
  }
  return { ...game, body, release, fly: (frames) => play(game.world, frames, follow) };
}

test.each(['Hero', undefined])(
  'a flight goes on over a zone that is loading (%s)',
  async (player) => {
    const { body, fly } = await flightAt(300, rooms3d([1, 1, 3]), player);
    await fly(60);
    expect(body.translation().z).toBeCloseTo(25);
  },
);

test('a player that leaves a roof waits for the zone ahead, but not once that has failed', async () => {
  const tall = { floor: { ...FLOOR, translation: [0, 10, 0] } };
  const files = { ...rooms3d([1, 1, 3], () => tall), '0,0,1.glb': 'broken' };
  const { world, plugin, body, release, fly } = await flightAt(10.75, files);
  await fly(30);
  expect(plugin.isHeld(body)).toBe(true);
  release();
  await world.settled();
  await fly(1);
  expect(plugin.isHeld(body)).toBe(false);
});

/** The last room's floor is at `translation`, and the first room's trigger may be moved to `position`. */
async function savedOnLedge(translation, position, place) {
  const rooms = {
    '0,0,0': position && { position },
    '0,0,3': { floor: { ...FLOOR, translation } },
  };
  const files = rooms3d([1, 1, 4], (id) => rooms[id]);
  const [x, y, z] = translation;
  const at = { x: x + 8, y: y + 1.12, z: z + 35 };
  const { world } = await openRapier(files, {}, { prefabs });
  world.zones.get('0,0,3').pin();
  await world.settled();
  place(world, at);
  await world.settled();
  return { files, at, restore: world.snapshot() };
}

/** How far a character falls at a place, while the last room is late. */
async function fallAt(at, game, observer) {
  const release = game.hold('0,0,3');
  const { body, walk } = characterAt(game, [at.x, at.y, at.z], observer);
  await play(game.world, 30, () => walk(0, 0));
  release();
  await game.world.settled();
  await play(game.world, 10, () => walk(0, 0));
  return [body.translation().y - at.y, game.plugin.isHeld(body)];
}

describe.each([
  ['in a pit under its zone’s trigger', [0, -3, 0]],
  ['on a ledge beside its zone’s trigger', [10, 0, 0]],
  ['on a ledge above another zone', [10, 0, 0], [10, -20, 30]],
  ['on a ledge within another zone’s trigger', [10, 2, 0], [10, 0, 30]],
])('a player that was saved %s', (_, translation, position) => {
  test.each([
    ['an observer with an id', EYE],
    ['an observer with no id', { ...EYE, id: undefined }],
    ['a spawned player', { ...EYE, player: 'Hero' }],
  ])('stands there again, with %s', async (_, eye) => {
    const place = (world, at) => world.observe(eye).travel('0,0,3', { at });
    const { files, at, restore } = await savedOnLedge(translation, position, place);
    const game = await openRapier(files, {}, { prefabs, restore });
    expect(await fallAt(at, game, game.world.observe({ ...eye, ...at }))).toEqual(AS_SAVED);
  });
});

describe('a player that was saved on a ledge stands there again', () => {
  const LEDGE = [10, 0, 0];
  const observe = (world, at) => world.observe({ ...EYE, ...at });

  test('after the trip that goes on from the save', async () => {
    const { files, at, restore } = await savedOnLedge(LEDGE, [10, -20, 30], observe);
    const game = await openRapier(files, {}, { restore });
    const observer = game.world.observe(EYE);
    const trip = observer.travel();
    expect([await fallAt(at, game, observer), trip.zone.id]).toEqual([AS_SAVED, '0,0,3']);
  });

  test('after a game that was saved before it had an observer', async () => {
    const { files, at, restore } = await savedOnLedge(LEDGE, undefined, observe);
    const { world } = await openRapier(files, {}, { restore });
    const game = await openRapier(files, {}, { restore: world.snapshot() });
    expect(await fallAt(at, game, game.world.observe(EYE))).toEqual(AS_SAVED);
  });

  test('after the author has moved the zone', async () => {
    const { files, at, restore } = await savedOnLedge(LEDGE, undefined, observe);
    files['world.json'].zones[3].position = [100, 0, 30];
    const game = await openRapier(files, {}, { restore });
    const moved = { ...at, x: at.x + 100 };
    expect(await fallAt(moved, game, game.world.observe(EYE))).toEqual(AS_SAVED);
  });
});

test('a pet that was saved on a ledge far from every observer waits there', async () => {
  const spawn = (world, at) => world.spawn('Hero', { ...at, id: 'pet', outlivesZones: true });
  const { files, at, restore } = await savedOnLedge([10, 0, 0], undefined, spawn);
  const { world, physics } = await openRapier(files, {}, { prefabs, restore });
  const { x, y, z } = world.entity('pet');
  const body = ballAt(physics, x, y, z);
  await play(world, 60);
  expect(body.translation().y).toBeGreaterThan(at.y - 0.5);
});

test('a player that a new game puts in a pit waits for its zone', async () => {
  const floor = { ...FLOOR, translation: [0, -3, 0] };
  const files = rooms3d([1, 1, 4], (id) => id === '0,0,3' && { floor });
  const at = { x: 5, y: -1.88, z: 35 };
  const game = await openRapier(files, {}, { prefabs });
  const player = game.world.spawn('Hero', at);
  const observer = Object.assign(game.world.observe({ ...EYE, ...at }), { player });
  expect(await fallAt(at, game, observer)).toEqual(AS_SAVED);
});
