import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, onTestFinished, test, vi } from 'vitest';
import { overlaps } from '../../../src/base/geometry.ts';
import { EntityGroup } from '../../../src/entities/entity-group.ts';
import { countReads } from '../../support/count-reads.js';
import { fakeSource, gridOfZones, middleOf, openTestWorld } from '../../support/fake-source.js';
import { idsOf, openVillage } from '../../support/village.js';

test.each([0, 3000])('entitiesAt finds what a look at each finds, with %i more', async (orcs) => {
  const generator = xoroshiro128plus(0x5eed);
  const between = (least, most) => uniformInt(generator, least, most);
  const anywhere = () => ({ x: between(-50, 950), y: between(-100, 200) });
  const { world, goTo } = await openVillage();
  const everybody = () => world.query([], { paused: true });
  const anybody = () => everybody()[between(0, everybody().length - 1)];
  for (let count = 0; count < orcs; count++) world.spawn('Orc', { ...anywhere(), height: 5 });
  await world.settled();
  const steps = [
    () => goTo(between(0, 8)),
    () => anybody()?.moveTo(anywhere().x, anywhere().y),
    () => {
      for (const entity of everybody().slice(-300))
        entity.moveTo(entity.x + between(-4, 4), entity.y);
    },
    () => anybody()?.destroy(),
    () => world.spawn('Orc', { ...anywhere(), width: between(0, 300), height: 10 }),
    () => world.spawn('Chest', { ...anywhere(), outlivesZones: between(0, 3) === 0 }),
    () => world.update(16),
  ];

  let found = 0;
  for (let count = 0; count < 1000; count++) {
    await steps[between(0, steps.length - 1)]();
    const place = { ...anywhere(), width: between(0, 150), height: between(0, 150) };
    const type = [undefined, 'Orc', 'Chest'][between(0, 2)];
    const expected = world
      .query([], { paused: true, type })
      .filter(({ bounds }) => overlaps(bounds, place));
    expect(idsOf(world.entitiesAt(place, { paused: true, type }))).toEqual(idsOf(expected));
    found += expected.length;
  }
  expect(found).toBeGreaterThan(500);
});

test('a player is looked for on exits in no zone but those that it touches', async () => {
  const { world, camera } = await openVillage();
  for (let column = 1; column < 9; column++) world.observe(middleOf(column));
  camera.player = world.spawn('Player', middleOf(0));
  await world.settled();
  const search = vi.spyOn(EntityGroup.prototype, 'overlapping');
  onTestFinished(() => search.mockRestore());

  world.update(16);
  const searched = search.mock.contexts.flatMap(({ members }) => [...members]);
  expect(new Set(searched.map(({ zone }) => zone.id))).toEqual(new Set(['0,0']));
});

test('among a crowd of players, entitiesAt looks only at those that are near', async () => {
  const cave = { id: 'cave', x: 0, y: 0, space: 'below' };
  const { world } = await openTestWorld({ source: fakeSource([...gridOfZones(100), cave]) });
  const players = Array.from({ length: 100 }, (_, column) =>
    world.spawn('Player', { ...middleOf(column), outlivesZones: true }),
  );
  const at = (column, space, options) => world.entitiesAt({ ...middleOf(column), space }, options);
  expect(at(7)).toEqual([players[7]]);
  const reads = countReads(players, 'x');
  expect(at(8)).toEqual([players[8]]);
  expect(reads.count).toBeLessThan(10);

  players[7].moveTo(players[9].x, players[9].y);
  players[8].destroy();
  const pet = world.spawn('Pet', { ...middleOf(9), outlivesZones: true });
  expect([at(7), at(8)]).toEqual([[], []]);
  expect(idsOf(at(9))).toEqual(idsOf([players[7], players[9], pet]));
  expect(idsOf(at(9, 'main', { type: 'Player' }))).toEqual(idsOf([players[7], players[9]]));

  const camera = world.observe(middleOf(0));
  camera.player = players[0];
  camera.travel('cave');
  await world.settled();
  expect([at(0), at(0, 'below')]).toEqual([[], [players[0]]]);
});

async function crowdedZone(count) {
  const objects = Array.from({ length: count }, (_, at) => ({ id: `e${at}`, x: at / 10, y: 10 }));
  const { world } = await openTestWorld({ source: fakeSource([{ id: 'a', x: 0, y: 0, objects }]) });
  world.observe(middleOf(0));
  await world.settled();
  return { world, entities: world.query([]) };
}

test('in a crowded zone, entitiesAt soon looks only at those that are near', async () => {
  const { world, entities } = await crowdedZone(1000);
  const elsewhere = { x: 50, y: 80 };
  world.entitiesAt(elsewhere);
  for (let x = 0; x < 100; x++) entities.push(world.spawn('Tree', { x, y: 30 }));
  await world.settled();
  for (let count = 0; count < 10; count++) world.entitiesAt(elsewhere);
  entities[500].moveTo(elsewhere.x, elsewhere.y);
  const reads = countReads(entities, 'x');
  expect(world.entitiesAt(elsewhere)).toEqual([entities[500]]);
  expect(reads.count).toBeLessThan(10);
});

test('in a crowded zone, the order of what entitiesAt finds does not depend on earlier searches', async () => {
  const { world, entities } = await crowdedZone(1000);
  const ids = entities.map(({ id }) => id);
  for (const entity of entities.slice(0, 12)) {
    const found = world.entitiesAt({ x: 0, y: 0, width: 100, height: 100 });
    expect(found.map(({ id }) => id)).toEqual(ids);
    entity.moveTo(90, 90);
  }
});
