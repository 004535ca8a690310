// What a game learns of entities that are not in memory, and what it does to them.
import { expect, test } from 'vitest';
import { blindView, fakeSource, frames, moveInto } from '../../support/fake-source.js';
import { Health, idsOf, openVillage, villageZones } from '../../support/village.js';

/** Starts a peek. Once it has ended, `ids` are those of its entities. */
function startPeek(world, zoneId) {
  const result = {};
  function* job() {
    result.ids = idsOf((yield* world.peek(world.zones.get(zoneId))).entities);
  }
  world.run(job());
  return result;
}

test('a peek finds an entity that has taken the id of a destroyed one', async () => {
  const { world } = await openVillage();
  world.spawn('Orc', { x: 5, y: 5, id: 'boss' }).destroy();
  world.spawn('Orc', { x: 5, y: 5, id: 'boss' });
  const peek = startPeek(world, '0,0');
  await world.settled();
  expect(peek.ids).toEqual(['0,0#1', '0,0#2', 'boss']);
});

test('a peek finds those that wait in memory for its zone to load', async () => {
  const zones = villageZones().map((zone) => ({ ...zone, images: [`${zone.id}.png`] }));
  const { world, source, camera } = await openVillage({ zones, view: blindView() });
  source.gated = true;
  moveInto(camera, 5);
  world.entity('0,0#2').moveTo(505, 5);
  world.spawn('Orc', { x: 505, y: 5, id: 'boss' });
  await frames(world);
  const peek = startPeek(world, '5,0');
  source.last('5,0').finish();
  await frames(world);
  expect(world.zones.get('5,0').status).toBe('loading');
  expect(peek.ids).toEqual(['0,0#2', '5,0#1', '5,0#2', 'boss']);
});

test('an entity that is on its way at a respawn keeps its state, for when its zone is added again', async () => {
  const huts = fakeSource([
    { id: 'hut', x: 0, y: 500, objects: [{ id: 'hut#1', type: 'Orc' }] },
    { id: 'shed', x: 700, y: 500 },
  ]);
  const entries = await huts.open().index();
  const { world, camera } = await openVillage();
  world.addZones(huts, entries);
  world.relocate('hut#1', { x: 5, y: 5 });
  await world.settled();
  world.entity('hut#1').get(Health).hp = 3;
  world.entity('hut#1').moveTo(705, 505);
  await world.settled();
  world.checkpoint();

  // Its file is no longer in the cache, and comes only after the respawn has removed its zone.
  world.refresh([entries[0].file]);
  huts.gated = true;
  world.relocate('hut#1', { x: 5, y: 5 });
  await frames(world);
  const respawning = world.respawn();
  await frames(world);
  huts.gated = false;
  for (const request of huts.pending()) request.finish();
  await respawning;
  world.addZones(huts, entries);
  moveInto(camera, 7, 5);
  await world.settled();
  expect(world.entity('hut#1')?.get(Health).hp).toBe(3);
});

test('an entity that is on its way as its zone is removed and added again stays dead once killed', async () => {
  const huts = fakeSource([{ id: 'hut', x: 0, y: 500, objects: [{ id: 'hut#1' }] }]);
  const entries = await huts.open().index();
  const { world, camera } = await openVillage();
  const added = world.addZones(huts, entries);
  huts.gated = true;
  world.relocate('hut#1', { x: 5, y: 5 });
  await frames(world);
  added.remove();
  world.addZones(huts, entries);
  huts.gated = false;
  for (const request of huts.pending()) request.finish();
  await world.settled();
  world.entity('hut#1').destroy();
  moveInto(camera, 0, 5);
  await world.settled();
  expect(world.locate('hut#1').state).toBe('destroyed');
});

test('an id that is only a zone’s names no entity, until the game spawns one under it', async () => {
  const { world } = await openVillage();
  expect(world.locate('5,0')).toEqual({ state: 'missing' });
  world.relocate('5,0', { x: 605, y: 5 });
  const smith = world.spawn('Orc', { x: 5, y: 5, id: '5,0' });
  expect(world.locate('5,0').entity).toBe(smith);
});

test.each([null, undefined])('a reference that was left empty, %s, is missing', async (id) => {
  const { world } = await openVillage();
  expect(world.locate(id)).toEqual({ state: 'missing' });
  world.relocate(id, { x: 5, y: 5 });
  expect(world.snapshot().zones).toEqual({});
});

test('`stored` tells of a zone’s entities, and not of what carries its own data', async () => {
  const { world, goTo } = await openVillage();
  const stored = [];
  world.on('stored', (entity, zone) => zone.id === '0,0' && stored.push(entity));
  world.zones.get('0,0').data.visits = 1;
  await goTo(8);
  expect(idsOf(stored)).toEqual(['0,0#1', '0,0#2']);
});
