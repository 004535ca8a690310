// A mine that a game removes and adds again, to fill it anew.
import { expect, test } from 'vitest';
import { campSource, drawCamp, openCamp } from '../../support/camp.js';

/** A game whose mine is an added zone, which a restore adds again. */
async function openWithMine(rows, legend) {
  const source = { ...campSource(drawCamp(rows, legend).files), name: 'mine' };
  const entries = await source.open().index(new AbortController().signal);
  let added;
  const game = await openCamp(drawCamp(['.']), { plugins: [{ name: 'mine', restore: add }] });
  function add() {
    added = game.world.addZones(source, entries);
  }
  async function visit() {
    await game.watch('mine/0');
    await game.run(100);
    await game.watch();
  }
  return { ...game, add, visit, remove: () => added.remove() };
}

test('nodes that were used up out of sight go with their zone, and are whole when it is added again', async () => {
  const { world, work, add, visit, remove, run } = await openWithMine(['BF.TT']);
  for (let day = 0; day < 2; day++) {
    add();
    await visit();
    await run(60_000);
    expect(work.stock().wood).toBe(12);
    remove();
    await run(100);
    expect(world.snapshot().world.plugins.gathering.things).toEqual([]);
  }
});

test('a base goes with its zone, though that has not been read since a restore', async () => {
  const legend = { b: { type: 'Base', wood: 7 } };
  const { world, work, add, visit, remove, run } = await openWithMine(['b.'], legend);
  add();
  await visit();
  await world.restore(world.snapshot());
  expect(work.stock().wood).toBe(7);
  remove();
  await run(100);
  expect(work.stock().wood).toBe(0);
});
