// The true bounds of 3D zones that a save holds, when the world or the save is not as it was.
import { describe, expect, test } from 'vitest';
import { ZonekitError } from '../../../src/node.ts';
import { FLOOR, glb, rooms3d } from '../../support/gltf.js';
import { characterAt, openRapier, play } from '../../support/rapier.js';

const EYE = { x: 0, y: 0, z: 0, width: 0, height: 0, depth: 0, id: 'eye' };

/** Its floor lies under its trigger, so its bounds grow as it loads. */
function hall(id, z, depth, { start = 0, floorWidth = 10 } = {}) {
  const triggers = [{ min: [0, 0, start], max: [10, 4, start + depth] }];
  const box = [
    [0, -0.2, start],
    [floorWidth, 0, start + depth],
  ];
  return {
    entry: { id, file: `${id}.glb`, position: [0, 0, z], triggers },
    floor: { ...FLOOR, box },
  };
}

function filesOf(halls) {
  const models = halls.map(({ entry, floor }) => [entry.file, glb([floor])]);
  return {
    ...Object.fromEntries(models),
    'world.json': { zones: halls.map(({ entry }) => entry) },
  };
}

describe.each([
  ['first', (halls) => halls],
  ['last', (halls) => halls.toReversed()],
])('in a part that is split off the zone that comes %s', (_, inOrder) => {
  const at = { x: 5, y: 1, z: 35 };

  async function reopened() {
    const before = await openRapier(filesOf([hall('old', 0, 40)]));
    before.world.observe({ ...EYE, ...at });
    await before.world.settled();
    before.world.spawn('Loot', { ...at, id: 'coin' });
    before.world.checkpoint();
    const halls = [hall('old', 0, 10), hall('middle', 10, 20), hall('end', 30, 10)];
    const restore = before.world.snapshot();
    const { world } = await openRapier(filesOf(inOrder(halls)), {}, { restore });
    world.observe(EYE);
    await world.settled();
    return world;
  }

  test('what was saved there is back, and after a respawn too', async () => {
    const world = await reopened();
    expect(world.entity('coin')?.zone.id).toBe('end');
    await world.respawn();
    expect(world.entity('coin')?.zone.id).toBe('end');
  });

  test('what is spawned there stays', async () => {
    const world = await reopened();
    const gem = world.spawn('Loot', at);
    await world.settled();
    expect([gem.state, gem.zone.id]).toEqual(['attached', 'end']);
  });
});

test.each([true, false])(
  'what was left on ground follows it from a zone that is no smaller; player there: %s',
  async (isPlayerThere) => {
    const at = { x: 5, y: 1, z: 5 };
    const before = await openRapier(filesOf([hall('old', 0, 40)]));
    const eye = before.world.observe({ ...EYE, ...at });
    await before.world.settled();
    before.world.spawn('Loot', { ...at, id: 'coin' });
    if (!isPlayerThere) eye.dispose();
    await before.world.settled();
    const halls = [hall('new', 0, 10), hall('middle', 10, 20), hall('old', 0, 40, { start: 30 })];
    const { world } = await openRapier(filesOf(halls), {}, { restore: before.world.snapshot() });
    world.observe({ ...EYE, ...at });
    await world.settled();
    const gem = world.spawn('Loot', at);
    await world.settled();
    expect([world.entity('coin')?.zone.id, gem.zone.id]).toEqual(['new', 'new']);
  },
);

test.each([
  ['keeps', 5, 'old'],
  ['loses', 35, 'end'],
])('a player and a coin stay on a ledge that a split zone %s', async (_, z, id) => {
  const wide = { floorWidth: 20 };
  const at = { x: 18, y: 0.92, z };
  const before = await openRapier(filesOf([hall('old', 0, 40, wide)]));
  before.world.zones.get('old').pin();
  await before.world.settled();
  before.world.observe({ ...EYE, ...at });
  before.world.spawn('Loot', { ...at, id: 'coin' });
  await before.world.settled();

  const halls = [hall('old', 0, 10, wide), hall('middle', 10, 20, wide), hall('end', 30, 10, wide)];
  const game = await openRapier(filesOf(halls), {}, { restore: before.world.snapshot() });
  const release = game.hold(id);
  const { body, walk } = characterAt(game, [at.x, at.y, at.z], game.world.observe(EYE));
  await play(game.world, 30, () => walk(0, 0));
  release();
  await game.world.settled();
  await play(game.world, 10, () => walk(0, 0));
  expect(body.translation().y).toBeCloseTo(at.y, 1);
  expect(game.world.entity('coin')?.zone.id).toBe(id);
});

test('a player stays on the ledge of a zone whose trigger is nudged, and overlaps another', async () => {
  function filesWithTriggerAt(x) {
    const halls = [hall('old', 0, 40, { floorWidth: 20 }), hall('next', 39, 40)];
    halls[0].entry.triggers = [{ min: [x, 0, 0], max: [x + 10, 4, 40] }];
    return filesOf(halls);
  }
  const at = { x: 18, y: 0.92, z: 5 };
  const before = await openRapier(filesWithTriggerAt(0));
  before.world.zones.get('old').pin();
  await before.world.settled();
  before.world.observe({ ...EYE, ...at });

  const game = await openRapier(filesWithTriggerAt(-0.5), {}, { restore: before.world.snapshot() });
  game.hold('old');
  const { body, walk } = characterAt(game, [at.x, at.y, at.z], game.world.observe(EYE));
  await play(game.world, 30, () => walk(0, 0));
  expect(body.translation().y).toBeCloseTo(at.y, 1);
});

test('a player and a coin stay on a bridge that has passed to the model at its other end', async () => {
  function filesWithBridgeIn(id) {
    const halls = [hall('near', 0, 10), hall('far', 30, 10)];
    const [min, max] = halls.find(({ entry }) => entry.id === id).floor.box;
    if (id === 'near') max[2] += 20;
    else min[2] -= 20;
    return filesOf(halls);
  }
  const at = { x: 5, y: 0.92, z: 15 };
  const before = await openRapier(filesWithBridgeIn('near'));
  before.world.zones.get('near').pin();
  await before.world.settled();
  before.world.observe({ ...EYE, ...at });
  before.world.spawn('Loot', { ...at, id: 'coin' });
  await before.world.settled();

  const game = await openRapier(filesWithBridgeIn('far'), {}, { restore: before.world.snapshot() });
  const release = game.hold('far');
  const { body, walk } = characterAt(game, [at.x, at.y, at.z], game.world.observe(EYE));
  const stand = (frames) => play(game.world, frames, () => walk(0, 0));
  const isNearRead = ({ url, bytes }) => url.endsWith('#near') && bytes > 0;
  while (!game.world.assets.list().some(isNearRead)) await stand(1);
  await stand(30);
  release();
  await game.world.settled();
  await stand(2);
  await game.world.settled();
  await stand(10);
  expect(body.translation().y).toBeCloseTo(at.y, 1);
  expect(game.world.entity('coin')?.zone.id).toBe('far');
});

/** The last room's floor is a ledge beside its trigger, with a pet on it that was drawn in the first. */
async function savedWithPet() {
  const rooms = {
    '0,0,0': { nodes: [{ name: 'Cat', extras: { class: 'Pet' } }] },
    '0,0,3': { floor: { ...FLOOR, translation: [10, 0, 0] } },
  };
  const files = rooms3d([1, 1, 4], (id) => rooms[id]);
  const prefabs = { Pet: { components: [], outlivesZones: true } };
  const { world } = await openRapier(files, {}, { prefabs });
  for (const zone of world.zones.values()) zone.pin();
  await world.settled();
  world.query([], { type: 'Pet' })[0].moveTo(18, 1, 35);
  await world.settled();
  const open = (restore) => openRapier(files, {}, { prefabs, restore });
  return { files, open, saved: world.snapshot(), bounds: world.zones.get('0,0,3').bounds };
}

test('a save that is taken while a pet is on its way back keeps its ledge', async () => {
  const { open, saved, bounds } = await savedWithPet();
  const { world, hold } = await open();
  const release = hold('0,0,0');
  const restored = world.restore(saved);
  await play(world, 2);
  const again = world.snapshot();
  release();
  await restored;
  expect((await open(again)).world.zones.get('0,0,3').bounds).toEqual(bounds);
});

test('a save that is taken while a pet’s file is out of reach keeps its ledge', async () => {
  const { open, saved, bounds } = await savedWithPet();
  const { world, hold } = await open();
  const lost = new ZonekitError({ code: 'network', reason: 'lost', transient: true });
  hold('0,0,0')(Promise.reject(lost));
  await expect(world.restore(saved)).rejects.toBe(lost);
  expect((await open(world.snapshot())).world.zones.get('0,0,3').bounds).toEqual(bounds);
});

test('a ledge is kept though its zone’s trigger has been made smaller', async () => {
  const { files, open, saved, bounds } = await savedWithPet();
  files['world.json'].zones[3].triggers[0].max = [5, 4, 5];
  expect((await open(saved)).world.zones.get('0,0,3').bounds).toEqual(bounds);
});

test('saved bounds that have lost their z do not make a zone flat', async () => {
  const { open, saved } = await savedWithPet();
  delete saved.world.grounds['0,0,3'].bounds.z;
  expect((await open(saved)).world.zones.get('0,0,3').bounds).toMatchObject({ z: 30, depth: 10 });
});
