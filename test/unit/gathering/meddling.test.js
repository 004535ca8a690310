// What the game does to gatherers, nodes and their ground, beside the usual orders.

import { expect, test, vi } from 'vitest';
import { ZonekitError } from '../../../src/base/errors.ts';
import { Base, Gatherer, ResourceNode } from '../../../src/gathering/index.ts';
import { DEFAULT_SETTINGS } from '../../../src/gathering/settings.ts';
import { SimulatedGatherer } from '../../../src/gathering/simulation/simulated-gatherer.ts';
import { State } from '../../../src/gathering/simulation/state.ts';
import { component } from '../../../src/node.ts';
import { campSource, cell, drawCamp, middle, openCamp } from '../../support/camp.js';

test('cargo that the game gives is carried home, and cargo that it takes is not', async () => {
  const { world, work, ids, run } = await openCamp(drawCamp(['B..F..T']));
  const data = world.entity(ids.F[0]).get(Gatherer);
  await run(1500);
  expect(data.cargo).toEqual({ wood: 2 });
  data.cargo = { stone: 3 };
  await run(60_000);
  expect(work.stock()).toEqual({ wood: 4, stone: 3, metal: 0 });
});

test('a node gives what the game has put in it, and none of what it has taken out', async () => {
  const { world, work, ids, run } = await openCamp(drawCamp(['BWT']));
  world.entity(ids.T[0]).get(ResourceNode).amounts = { metal: 3 };
  await run(60_000);
  expect(work.stock()).toEqual({ wood: 0, stone: 0, metal: 3 });
});

test.each(['drawn', 'spawned'])(
  'a %s node’s property gives only its first amount, with or without a restore',
  async (origin) => {
    const camp = drawCamp([origin === 'drawn' ? 'BFt' : 'BF.'], { t: { type: 'Tree', wood: 4 } });
    const { world, work, ids, run } = await openCamp(camp);
    work.stop(ids.F[0]);
    const tree = ids.t
      ? world.entity(ids.t[0])
      : world.spawn('Tree', { ...middle(2, 0), props: { wood: 4 } });
    await run(100);
    tree.props.wood = 20;
    await run(100);
    const restored = await openCamp(camp, { world: { restore: world.snapshot() } });
    for (const game of [{ work, run }, restored]) {
      game.work.resume(ids.F[0]);
      await game.run(120_000);
      expect(game.work.stock().wood).toBe(4);
    }
  },
);

test.each([
  ['behind a wall', middle(4, 0), 'no-route'],
  ['over 256 tiles away', middle(300, 0), 'out-of-range'],
])('a gatherer that is sent to a place %s stays, and says why', async (_, place, reason) => {
  const { work, ids, run } = await openCamp(drawCamp(['BF#...']));
  work.order(ids.F[0], place);
  await run(10_000);
  expect(work.gatherer(ids.F[0])).toMatchObject({ ...cell(1, 0), state: 'idle', reason });
});

test('a node that a hook moves as it loads is worked at its new place', async () => {
  const Uprooted = component('Uprooted', {}, { spawn: (_, tree) => tree.moveTo(cell(4, 0).x, 0) });
  const { work, run, watch } = await openCamp(drawCamp(['BF..|.#.T']), {
    world: { prefabs: { Tree: [Uprooted] } },
  });
  await run(60_000);
  expect(work.stock().wood).toBe(0);
  await watch('1');
  await run(60_000);
  expect(work.stock().wood).toBe(6);
});

test('a removed zone takes along its nodes, and its bases with their stock', async () => {
  const { files } = drawCamp(['BF..|..Bt'], { t: { type: 'Tree', wood: 500 } });
  const source = campSource(files);
  const [, entry] = await source.open().index(new AbortController().signal);
  const alone = { ...files, 'camp.world': { maps: files['camp.world'].maps.slice(0, 1) } };
  const { world, work, run } = await openCamp({ files: alone });
  const added = world.addZones(source, [entry]);
  await run(20_000);
  work.order('0#2', middle(1, 0));
  await run(10_000);
  expect(work.stock('1#3').wood).toBe(10);
  added.remove();
  work.resume('0#2');
  await run(60_000);
  expect([work.stock('1#3').wood, work.gatherer('0#2').reason]).toEqual([0, 'no-work']);
});

test.each([
  { code: 'network', transient: true },
  { code: 'missing-file', transient: false },
])('a zone in range that fails with $code is read again after 15 s, unseen', async (fault) => {
  let isDown = true;
  const before = (id) => {
    if (id === '1' && isDown) throw new ZonekitError({ ...fault, reason: 'down' });
  };
  const { work, errors, heard, run } = await openCamp(drawCamp(['BF..|T...']), { before });
  await run(1000);
  expect(errors.splice(0)).toMatchObject([fault]);
  isDown = false;
  await run(13_000, 1000);
  expect(heard('harvested')).toEqual([]);
  await run(60_000, 1000);
  expect(work.stock().wood).toBe(6);
});

test('a zone that has failed is read again though each update starts a read of another', async () => {
  let isDown = true;
  const before = (id) => {
    if (id === '1' && isDown) throw new ZonekitError({ code: 'missing-file', reason: 'down' });
  };
  const camp = drawCamp([`BF..|T...|${'.'.repeat(200)}|B.`]);
  const { world, errors, heard, run } = await openCamp(camp, {
    before,
    world: { frameBudgetMs: Infinity },
  });
  await run(1000);
  expect(errors.splice(0)).toMatchObject([{ code: 'missing-file' }]);
  isDown = false;
  for (let range = 1; range <= 30; range++) {
    // No other has this range, so it has to be read.
    world.spawn('Forager', { ...middle(209, 0), props: { range } });
    await run(1000);
  }
  expect(heard('harvested')).not.toEqual([]);
});

const OPEN_GATE = { width: 16, height: 16, props: { solid: false } };

test.each([
  ['drawn', ({ world, ids }) => world.entity(ids.g[0])],
  ['spawned', ({ world }) => world.spawn('Gate', { ...middle(3, 0), ...OPEN_GATE })],
])('a %s object that was not solid blocks once it is', async (_, gateOf) => {
  const game = await openCamp(drawCamp(['BF.g.T'], { g: { type: 'Gate', solid: false } }));
  gateOf(game).props.solid = true;
  await game.watch();
  await game.run(60_000);
  expect(game.work.gatherer(game.ids.F[0])).toMatchObject({ ...cell(1, 0), reason: 'no-route' });
});

test('an update does not look at scenery', async () => {
  const { world, ids, run } = await openCamp(drawCamp(['BF.p.T'], { p: { type: 'Flower' } }));
  await run(100);
  const props = vi.spyOn(world.entity(ids.p[0]), 'props', 'get');
  await run(1000, 100);
  expect(props).not.toHaveBeenCalled();
});

test('a gatherer is upgraded out of sight as it is in sight', async () => {
  const camp = drawCamp(['BF...t'], { t: { type: 'Tree', wood: 500 } });
  const [id] = camp.ids.F;
  const upgrade = { capacity: 20, speed: 6 };
  const [seen, unseen] = [await openCamp(camp), await openCamp(camp)];
  await unseen.watch();
  for (const { run } of [seen, unseen]) await run(500);
  Object.assign(seen.world.entity(id).get(Gatherer), upgrade);
  unseen.work.configure(id, { ...upgrade, range: undefined });
  for (const { run } of [seen, unseen]) await run(30_000);
  expect(unseen.work.stock().wood).toBe(20);
  expect(unseen.events).toEqual(seen.events);
  await unseen.watch('0');
  expect(unseen.world.entity(id).get(Gatherer)).toMatchObject(upgrade);
});

test.each([
  [{ capacity: 12.5 }, /capacity.*12\.5/],
  [{ sped: 4 }, /sped/],
  [{ steered: true }, /steered/],
])('configure() refuses %o', async (settings, message) => {
  const { work, ids } = await openCamp(drawCamp(['BF']));
  expect(() => work.configure(ids.F[0], settings)).toThrow(message);
});

test.each([
  ['walks away', (player) => player.moveTo(cell(9, 0).x, 0)],
  ['is destroyed', (player) => player.destroy()],
  ['is let go', (player) => Object.assign(player.get(Gatherer), { steered: false, takes: [] })],
])('the idle take up a node when a steered gatherer that was at it %s', async (_, leave) => {
  const camp = drawCamp(['BF...pT...'], { p: { type: 'Worker', steered: true } });
  const { world, work, ids, run } = await openCamp(camp);
  work.stop(ids.F[0]);
  await run(100);
  work.resume(ids.F[0]);
  await run(100);
  expect(work.gatherer(ids.F[0]).reason).toBe('no-work');
  leave(world.entity(ids.p[0]));
  await run(1000);
  expect(work.gatherer(ids.F[0]).state).toBe('seeking');
});

test.each([5, undefined, {}])('an order to go to %o says what it takes', async (to) => {
  const { work, ids } = await openCamp(drawCamp(['BF']));
  expect(() => work.order(ids.F[0], to)).toThrow(/takes a node, a base or a point/);
});

test('gatherers share equal settings, which are not kept for ever', () => {
  const state = new State({});
  function settingsOfHire(capacity) {
    const settings = { ...DEFAULT_SETTINGS, capacity };
    const gatherer = new SimulatedGatherer({ id: 'hire', x: 0, y: 0, cargo: {}, settings });
    state.addGatherer(gatherer, 0);
    state.removeGatherer(gatherer);
    return gatherer.settings;
  }
  const first = settingsOfHire(1);
  expect(settingsOfHire(1)).toBe(first);
  for (let capacity = 2; capacity < 1000; capacity++) settingsOfHire(capacity);
  expect(settingsOfHire(1)).not.toBe(first);
});

test('last hooks that run after a restore find what a gatherer, node and base held', async () => {
  const held = {};
  function despawn(_, entity) {
    const own = [Base, Gatherer, ResourceNode].find((one) => entity.has(one));
    held[entity.type] = structuredClone(entity.get(own));
  }
  const Drops = component('Drops', {}, { despawn });
  const prefabs = { Base: [Drops], Forager: [Drops], Tree: [Drops] };
  const camp = drawCamp(['BFt'], { t: { type: 'Tree', wood: 50 } });
  const { world, work, ids, run } = await openCamp(camp, { world: { prefabs } });
  work.configure(ids.F[0], { capacity: 4 });
  await run(6000);
  for (const [id] of [ids.B, ids.F, ids.t]) world.entity(id).destroy();
  const snapshot = world.snapshot();
  await run(1);
  const unsaved = { ...held };
  await world.restore(snapshot);
  await run(1);
  expect(held.Base).not.toBe(unsaved.Base);
  expect(held).toEqual(unsaved);
  expect(held).toMatchObject({
    Base: { stock: { wood: 4 } },
    Forager: { cargo: { wood: 2 }, capacity: 4, state: 'harvesting' },
    Tree: { amounts: { wood: 44 } },
  });
});
