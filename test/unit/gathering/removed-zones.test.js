// Zones that a game removes: a mine that it fills anew, and the floor of a house that it upgrades.
import { expect, test } from 'vitest';
import { ResourceNode } from '../../../src/gathering/index.ts';
import { homes } from '../../../src/homes/node.ts';
import { campSource, drawCamp, middle, openCamp, openCampWithAnnex } from '../../support/camp.js';
import { folderWith } from '../../support/folder.js';
import { plan } from '../../support/plans.js';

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

/** As docs/travel.md has it. */
async function bring(entity, zone) {
  const { world, x, y } = entity;
  const porter = world.observe({ x: 0, y: 0, width: 1, height: 1 });
  porter.player = entity;
  await Promise.all([porter.travel(zone.id, { at: { x, y } }).done, world.settled()]);
  porter.dispose();
}

test('what is brought off a floor just before that is removed keeps its state, and works on', async () => {
  const grid = ['#######', '#.....#', '#.....#', '#U.V.D#', '#######'];
  const houses = homes({ plans: folderWith({ 'hut.json': plan('', { grid, rooms: [] }) }) });
  const { world, work, run } = await openCamp(drawCamp(['.']), { plugins: [houses] });
  const home = await houses.create('house');
  const [space] = home.spaces;
  world.observe({ x: 0, y: 0, width: 1, height: 1, space });
  await world.settled();
  const base = world.spawn('Base', { ...middle(1, 1), space });
  const forager = world.spawn('Forager', { ...middle(2, 1), space });
  const tree = world.spawn('Tree', { ...middle(4, 1), space, props: { wood: 50 } });
  await run(30_000);
  const held = () => [work.stock().wood, tree.get(ResourceNode).amounts.wood];
  expect(held()).toEqual([20, 26]);

  const floor = await home.addFloor({ index: 0 });
  for (const entity of [base, forager, tree]) await bring(entity, floor);
  await home.removeFloor(1);
  await run(0);
  expect(held()).toEqual([20, 26]);
  await run(60_000);
  expect(work.stock().wood).toBe(50);
});

test('a base and a gatherer that leave a zone in the frame of its removal work on', async () => {
  const camp = drawCamp(['...T|...T']);
  const { world, work, run, watch, added } = await openCampWithAnnex(camp);
  await watch('0', '1');
  const cart = world.spawn('Base', middle(5, 0));
  const forager = world.spawn('Forager', middle(6, 0));
  await run(60_000);
  expect(work.stock().wood).toBe(12);
  world.spawn('Tree', middle(3, 0));
  cart.moveTo(8, 8);
  forager.moveTo(24, 8);
  added.remove();
  await run(60_000);
  expect(work.stock().wood).toBe(18);
});
