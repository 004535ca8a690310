// A save that is opened after the author has changed the maps or the config.
import { expect, test } from 'vitest';
import { Base, Gatherer } from '../../../src/gathering/index.ts';
import { cell, drawCamp, openCamp } from '../../support/camp.js';
import { ROOT } from '../../support/tiled.js';

const RICH = { t: { type: 'Tree', wood: 500 } };

async function savedAfter(ms, camp, options) {
  const { world, run } = await openCamp(camp, options);
  await run(ms);
  return world.snapshot();
}

test.each([
  ['no-work', 'BF..|....', 'BF..|...T'],
  ['no-work', 'BF..|...S', 'BF..|...T'],
  ['no-route', 'BF..|.#.T', 'BF..|...T'],
  ['no-base', '.F..|...T', '.F..|.B.T'],
])('a gatherer that had %s in %s goes to work in %s', async (reason, before, after) => {
  const { world, work, run } = await openCamp(drawCamp([before]));
  await run(1000);
  expect([...work.gatherers()]).toMatchObject([{ reason }]);
  const later = await openCamp(drawCamp([after]), {
    zones: [],
    world: { restore: world.snapshot() },
  });
  await later.run(60_000);
  expect(later.work.stock().wood).toBe(6);
});

test('a gatherer does not walk through a wall that has been drawn across its way', async () => {
  const restore = await savedAfter(100, drawCamp(['BF......T']));
  const { work, ids, run } = await openCamp(drawCamp(['BF...#..T']), { world: { restore } });
  await run(60_000);
  const { x, reason, cargo } = work.gatherer(ids.F[0]);
  expect({ reason, cargo }).toEqual({ reason: 'no-route', cargo: {} });
  expect(x).toBeLessThan(cell(2, 0).x);
});

test('a node that has been moved is not harvested from where it was', async () => {
  const camp = drawCamp(['BFt..#..'], RICH);
  const restore = await savedAfter(1000, camp);
  camp.files['0.tmj'].layers[1].objects.at(-1).x = cell(7, 0).x;
  const { work, heard, run } = await openCamp(camp, { world: { restore } });
  await run(60_000);
  expect(heard('harvested')).toEqual([]);
  expect(work.stock().wood).toBe(2);
});

test('a save that is made before the new maps have been read still follows them', async () => {
  const old = await savedAfter(1000, drawCamp(['BF..']));
  const camp = drawCamp(['BF.T']);
  const between = await openCamp(camp, { zones: [] });
  const restores = [];
  between.world.on('restored', () => restores.push(between.world.snapshot()));
  await between.world.restore(old);
  const { work, run } = await openCamp(camp, { world: { restore: restores[0] } });
  await run(60_000);
  expect(work.stock().wood).toBe(6);
});

test.each([0, 1000])('an upgrade %i ms before the save outlasts a new default', async (ms) => {
  const camp = drawCamp(['BF.t'], RICH);
  const { world, ids, run } = await openCamp(camp);
  await run(1000);
  world.entity(ids.F[0]).get(Gatherer).capacity = 30;
  if (ms > 0) await run(ms);
  const config = { gatherers: { Worker: { capacity: 12, speed: 5 } } };
  const later = await openCamp(camp, { config, world: { restore: world.snapshot() } });
  await later.run(100);
  expect(later.world.entity(ids.F[0]).get(Gatherer)).toMatchObject({ capacity: 30, speed: 5 });
});

test.each([[['0']], [[]]])(
  'a harvested node regrows as is now said, with %j loaded',
  async (zones) => {
    const configOf = (wood, regrowMs) => ({ nodes: { Tree: { amounts: { wood }, regrowMs } } });
    const camp = drawCamp(['BFT']);
    const restore = await savedAfter(1000, camp, { config: configOf(6, 900_000) });
    const config = configOf(8, 5000);
    const { heard, run } = await openCamp(camp, { zones, config, world: { restore } });
    await run(20_000);
    expect(heard('deposited').map(({ amounts }) => amounts.wood)).toEqual([6, 8]);
  },
);

test('a node that was only walked to holds what is now drawn', async () => {
  const restore = await savedAfter(100, drawCamp(['BF.....T']));
  const camp = drawCamp(['BF.....T'], { T: { type: 'Tree', wood: 9 } });
  const { work, run } = await openCamp(camp, { world: { restore } });
  await run(60_000);
  expect(work.stock().wood).toBe(9);
});

test('a refresh does not make what is left of a node its whole', async () => {
  const camp = drawCamp(['BFr'], { r: { type: 'Tree', regrowMs: 5000 } });
  const { world, heard, run } = await openCamp(camp);
  await run(1000);
  world.refresh([`${ROOT}0.tmj`]);
  await world.settled();
  await run(20_000);
  expect(heard('deposited').map(({ amounts }) => amounts.wood)).toEqual([2, 4, 6]);
});

test.each([
  [3_600_000, 30_000, 35_000],
  [3_600_000, 1000, 20_000],
  [30_000, 50_000, 55_000],
  [30_000, 0, 35_000],
])(
  'a node that was to regrow in %i ms, and now in %i, is whole at %i',
  async (old, now, timeMs) => {
    const configOf = (regrowMs) => ({ nodes: { Tree: { regrowMs } } });
    const camp = drawCamp(['BFT']);
    // It is depleted at 5000.
    const restore = await savedAfter(20_000, camp, { config: configOf(old) });
    const { heard, run } = await openCamp(camp, { config: configOf(now), world: { restore } });
    await run(40_000);
    expect(heard('regrown')[0]).toMatchObject({ timeMs });
  },
);

test('a base has none of a kind that is new, so that the game can add to it', async () => {
  const camp = drawCamp(['BFT']);
  const restore = await savedAfter(20_000, camp);
  const config = { resources: ['wood', 'gold'] };
  const { world, work, ids } = await openCamp(camp, { config, world: { restore } });
  world.entity(ids.B[0]).get(Base).stock.gold += 5;
  expect(work.stock()).toMatchObject({ wood: 6, gold: 5 });
});
