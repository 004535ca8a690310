// Zones that a game removes: a mine that it fills anew, and the floor of a house that it upgrades.
import { expect, onTestFinished, test, vi } from 'vitest';
import { GathererLink } from '../../../src/gathering/bridge/gatherer-link.ts';
import { ResourceNode } from '../../../src/gathering/index.ts';
import { homes } from '../../../src/homes/node.ts';
import { campSource, drawCamp, middle, openCamp, openCampWithAnnex } from '../../support/camp.js';
import { frames } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { plan } from '../../support/plans.js';

/** A game whose mine is an added zone, which a restore adds again. */
async function openWithMine(rows, legend) {
  const { files, ids } = drawCamp(rows, legend);
  const source = { ...campSource(files), name: 'mine' };
  const entries = await source.open().index(new AbortController().signal);
  let added;
  let gate;
  const plugins = [{ name: 'mine', restore: add }];
  const game = await openCamp(drawCamp(['.|.']), { plugins, before: () => gate });
  function add() {
    added = game.world.addZones(source, entries);
    return added;
  }
  /** Keeps the simulation waiting for a new gatherer's range, until what it returns is called. */
  function hold() {
    let release;
    gate = new Promise((resolve) => {
      release = resolve;
    });
    game.world.spawn('Base', middle(0, 0));
    game.world.spawn('Forager', middle(0, 0));
    return release;
  }
  async function visit() {
    await game.watch('mine/0');
    await game.run(100);
    await game.watch();
  }
  return { ...game, ids, add, hold, visit, remove: () => added.remove() };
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

test.each([
  ['with its gatherer in memory', true],
  ['out of memory', false],
])(
  'a zone that is removed %s and added again during a catch-up starts afresh',
  async (_, isSeen) => {
    const { world, work, ids, add, remove, visit, watch, run, hold } = await openWithMine([
      'BF.TT',
    ]);
    add();
    await visit();
    await run(60_000);
    if (isSeen) await watch('mine/0');
    const release = hold();
    await frames(world);
    world.update(1000);
    remove();
    await frames(world);
    add().zones[0].pin('attached');
    while (world.zones.get('mine/0').state !== 'attached') await frames(world);
    expect(work.progress).toBeLessThan(1);
    release();
    await run(0);
    const wood = ids.T.map((id) => world.entity(`mine/${id}`)?.get(ResourceNode).amounts.wood);
    expect([work.stock().wood, wood]).toEqual([0, [6, 6]]);
    await run(60_000);
    expect(work.stock().wood).toBe(12);
  },
);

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

test('a removal reads no gatherer that the game has not moved', async () => {
  const { run, added } = await openCampWithAnnex(drawCamp(['BFFT|.']));
  await run(100);
  const read = vi.spyOn(GathererLink.prototype, 'read');
  onTestFinished(() => read.mockRestore());
  added.remove();
  expect(read).not.toHaveBeenCalled();
});

test('a gatherer is not fetched to its own space while the world lacks the zone that it was saved in', async () => {
  const drawn = drawCamp(['F....']);
  const [forager] = drawn.ids.F;
  const mine = { ...campSource(drawCamp(['B....|....T']).files), name: 'mine' };
  const entries = await mine.open().index(new AbortController().signal);
  const before = await openCamp(drawn);
  before.world.addZones(mine, entries);
  const porter = before.world.observe({ x: 0, y: 0, width: 1, height: 1 });
  porter.player = before.world.entity(forager);
  porter.travel('mine/0', { at: { x: 16, y: 0 } });
  await before.world.settled();
  await before.run(16);
  porter.dispose();
  await before.watch();
  await before.run(1500);

  const restore = before.world.snapshot();
  const { world, watch, run } = await openCamp(drawn, { zones: [], world: { restore } });
  world.addZones(mine, [entries[1]]);
  await watch('mine/1');
  await run(3000, 100);
  world.addZones(mine, [entries[0]]);
  await watch('mine/0', 'mine/1');
  await run(100);
  expect(world.entity(forager)?.zone.space).toBe('mine');
});
