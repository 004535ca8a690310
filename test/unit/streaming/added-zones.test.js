import { expect, test } from 'vitest';
import { component, rooms } from '../../../src/node.ts';
import {
  fakeSource,
  frames,
  gridOfZones,
  idsIn,
  middleOf,
  openTestWorld,
} from '../../support/fake-source.js';

const Lid = component('Lid', { open: false });
const Purse = component('Purse', { gold: 0 });
const chest = { id: 'cave#chest', type: 'Chest', x: 10, y: 10 };

async function openWithCave({ space = 'below', x = 0, plugins, restore } = {}) {
  const later = fakeSource([{ id: 'cave', x, y: 0, space, objects: [chest] }]);
  const entries = await later.open().index();
  const source = fakeSource([{ id: 'field', x: 0, y: 0 }]);
  const prefabs = { Chest: [Lid], Player: [Purse] };
  const opened = await openTestWorld({ source, prefabs, plugins, restore });
  const camera = opened.world.observe({ ...middleOf(0), id: 'camera', player: 'Player' });
  const go = async (...to) => {
    camera.travel(...to);
    await opened.world.settled();
  };
  await go();
  const addCave = (policy) => opened.world.addZones(later, entries, policy);
  return { ...opened, later, camera, go, addCave };
}

test('a zone that is added beside an observer streams in, and out when removed', async () => {
  const { world, log, addCave } = await openWithCave({ space: '', x: 100 });
  const added = addCave();
  await world.settled();
  expect(idsIn(world, 'loaded')).toEqual(['cave']);

  log.length = 0;
  added.zones[0].pin();
  added.remove();
  expect([...world.zones.keys()]).toEqual(['field']);
  expect(world.zonesAt({ x: 150, y: 50 })).toEqual([]);
  await world.settled();
  expect(log).toEqual(['unloading cave', 'unloaded cave']);
});

test('its space has the policy given, and goes with its state, even under an observer', async () => {
  const { world, log, go, addCave } = await openWithCave();
  const policy = { ...rooms(), preload: (_, graph) => graph.under('main', middleOf(0)) };
  const added = addCave(policy);
  await go('cave');
  expect(idsIn(world, 'loaded')).toEqual(['field']);
  world.entity('cave#chest').get(Lid).open = true;
  expect(world.snapshot().zones).toHaveProperty('cave');

  added.remove();
  const { zones } = world.snapshot();
  expect(Object.keys(zones)).toEqual(['field']);
  expect(Object.keys(zones.field.entities)).toEqual(['camera.player']);
  expect(addCave).toThrow('still unloading');
  expect(() => world.observe({ ...middleOf(0), space: 'below' })).toThrow('no zone is in');
  await world.settled();
  expect(log).toContain('exited cave');

  addCave();
  await world.settled();
  expect(world.entity('cave#chest').get(Lid).open).toBe(false);
});

test('a player whose whole space is removed stays in saves, and goes on from the start', async () => {
  const { world, camera, go, addCave } = await openWithCave();
  const added = addCave();
  await go('cave');
  camera.player.get(Purse).gold = 7;
  added.remove();
  const atOnce = world.snapshot();
  await world.settled();

  for (const restore of [atOnce, world.snapshot()]) {
    const { player } = (await openWithCave({ restore })).camera;
    expect([player.zone.id, player.get(Purse).gold]).toEqual(['field', 7]);
  }
});

test('a zone that is added after a restore takes up its records, wherever it is now', async () => {
  const first = await openWithCave();
  first.addCave(rooms());
  await first.go('cave');
  first.world.entity('cave#chest').moveTo(20, 30);
  first.world.update(1000);
  await first.go('field');
  first.world.update(500);

  const second = await openWithCave({ x: 300, restore: first.world.snapshot() });
  const [cave] = second.addCave(rooms()).zones;
  await second.go('cave');
  expect(second.world.entity('cave#chest')).toMatchObject({ x: 320, y: 30 });
  expect(cave.awayMs).toBe(500);

  second.world.update(2000);
  await second.go('field');
  expect(second.world.snapshot().zones.cave).toMatchObject({ origin: { x: 300 }, leftAtMs: 3500 });
});

test.each([
  ['an entity', false],
  ['a player', true],
])('%s that had left a zone is back once that is added again', async (_, isPlayer) => {
  const { world, camera, go, addCave } = await openWithCave({ space: '', x: 500 });
  addCave();
  await go('cave');
  const wanderer = world.entity(chest.id);
  if (isPlayer) camera.player = wanderer;
  wanderer.moveTo(20, 30);
  await go('field');
  world.checkpoint();
  await world.respawn();
  expect(world.entity(chest.id)).toBeUndefined();
  addCave();
  await world.settled();
  expect(world.entity(chest.id)).toMatchObject({ zone: { id: 'field' }, outlivesZones: isPlayer });
});

test('a player who stands still passes from a removed zone to the one in its place', async () => {
  const { world, camera, go, addCave } = await openWithCave({ space: '', x: 100 });
  const added = addCave();
  await go('cave');
  added.remove();
  await world.settled();
  expect(camera.player.zone.id).toBe('field');
  const [cave] = addCave().zones;
  await world.settled();
  expect(camera.player.zone).toBe(cave);
});

test('a trip to a zone that is removed fails, and its download is aborted', async () => {
  const { world, later, camera, addCave } = await openWithCave();
  later.gated = true;
  const added = addCave();
  const trip = camera.travel('cave');
  await frames(world);
  added.remove();
  await world.settled();
  await expect(trip.done).rejects.toThrow('has been removed');
  expect(later.last('cave').signal.aborted).toBe(true);
  expect(idsIn(world, 'attached')).toEqual(['field']);
});

test('a taken id is refused, and the source ends with the world', async () => {
  const { world, later, addCave } = await openWithCave();
  addCave();
  expect(addCave).toThrow('two zones have the id "cave"');
  expect([...world.zones.keys()]).toEqual(['field', 'cave']);
  world.dispose();
  expect(later.isDisposed).toBe(true);
});

test('a plugin adds its zones again at a restore, before state and observers are put back', async () => {
  const plugin = { name: 'caves', save: () => true, restore: () => addCave() };
  const { world, camera, go, addCave } = await openWithCave({ plugins: [plugin] });
  const added = addCave();
  await go('cave', { at: { x: 30, y: 70 } });
  world.entity('cave#chest').get(Lid).open = true;
  world.checkpoint();
  await go('field');
  added.remove();

  await world.respawn();
  expect(idsIn(world, 'attached')).toEqual(['cave']);
  expect(world.entity('cave#chest').get(Lid).open).toBe(true);
  expect([camera.space, camera.player.x, camera.player.y]).toEqual(['below', 30, 70]);
});

test('a source that the world opened with is not opened again', async () => {
  const reader = fakeSource(gridOfZones(2)).open();
  const [first, second] = await reader.index();
  let opened = 0;
  const source = { open: () => ++opened && { ...reader, index: async () => [first] } };
  const { world } = await openTestWorld({ source });
  world.addZones(source, [second]);
  expect([opened, world.zones.size]).toEqual([1, 2]);
});

test('zones that were added together are all gone before the first is announced', async () => {
  const { world } = await openTestWorld({ source: fakeSource(gridOfZones(1)) });
  const run = fakeSource(gridOfZones(2), { name: 'run' });
  const added = world.addZones(run, await run.open().index());
  const sizes = [];
  world.on('removed', () => sizes.push(world.zones.size));
  added.remove();
  expect(sizes).toEqual([1, 1]);
});
