import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, onTestFinished, test, vi } from 'vitest';
import { overlaps } from '../../../src/base/geometry.ts';
import { EntityGroup } from '../../../src/entities/entity-group.ts';
import { middleOf } from '../../support/fake-source.js';
import { idsOf, openVillage } from '../../support/village.js';

test('entitiesAt finds what a look at every entity finds, as they move, come and go', async () => {
  const generator = xoroshiro128plus(0x5eed);
  const between = (least, most) => uniformInt(generator, least, most);
  const anywhere = () => ({ x: between(-50, 950), y: between(-100, 200) });
  const { world, goTo } = await openVillage();
  const everybody = () => world.query([], { paused: true });
  const anybody = () => everybody()[between(0, everybody().length - 1)];
  const steps = [
    () => goTo(between(0, 8)),
    () => anybody()?.moveTo(anywhere().x, anywhere().y),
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
