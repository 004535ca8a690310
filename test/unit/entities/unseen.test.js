// What a game learns of entities that are not in memory, and what it does to them.
import { expect, test } from 'vitest';
import { blindView, frames, moveInto } from '../../support/fake-source.js';
import { idsOf, openVillage, villageZones } from '../../support/village.js';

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
