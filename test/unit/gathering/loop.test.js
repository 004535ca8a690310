import { expect, test } from 'vitest';
import { Base, Gatherer, ResourceNode } from '../../../src/gathering/index.ts';
import { cell, drawCamp, GRASS, middle, openCamp, WALL } from '../../support/camp.js';

const RICH = { t: { type: 'Tree', wood: 500 } };
const doing = ({ work }, id) => work.gatherer(id).reason ?? work.gatherer(id).state;

/** Runs in small steps, and gives the cells that a gatherer's middle was in. */
async function trail({ work, world }, id, ms) {
  const cells = new Set();
  for (let time = 0; time < ms; time += 20) {
    world.update(20);
    await world.settled();
    const { x, y } = work.gatherer(id);
    cells.add(`${Math.floor(x / 16 + 0.5)},${Math.floor(y / 16 + 0.5)}`);
  }
  return [...cells];
}

test('a forager harvests 2 on contact and each 2.5 s, until it has 10, and brings them home', async () => {
  const { work, ids, run, heard } = await openCamp(drawCamp(['BF...t'], RICH));
  await run(12_000, 16);
  expect(heard('harvested').map(({ timeMs, amount }) => [timeMs, amount])).toEqual(
    [1000, 3500, 6000, 8500, 11_000].map((timeMs) => [timeMs, 2]),
  );
  expect(heard('deposited')).toMatchObject([
    { timeMs: 12_000, gatherer: ids.F[0], base: ids.B[0], stock: { wood: 10 } },
  ]);
  const states = heard('stateChanged').map(({ state }) => state);
  expect(states).toEqual(['seeking', 'harvesting', 'returning', 'seeking']);
  expect(work.stock()).toEqual({ wood: 10, stone: 0, metal: 0 });
});

test.each([
  ['F', { wood: 6, stone: 0, metal: 0 }],
  ['M', { wood: 0, stone: 6, metal: 4 }],
  ['W', { wood: 6, stone: 6, metal: 4 }],
])('%s takes its own kinds, and spent nodes go', async (letter, stock) => {
  const camp = await openCamp(
    drawCamp([`T.S.${letter}`, 's..B.'], { s: { type: 'Stone', metal: 4 } }),
  );
  await camp.run(120_000);
  expect(camp.work.stock()).toEqual(stock);
  expect(doing(camp, camp.ids[letter][0])).toBe('no-work');
  expect(camp.world.locate(camp.ids.T[0]).state).toBe(stock.wood ? 'destroyed' : 'loaded');
});

test('it goes home when a node is spent, though it is not full, and to the nearest base', async () => {
  const { ids, run, heard } = await openCamp(drawCamp(['BF......TT.B']));
  await run(60_000);
  expect(heard('deposited')).toMatchObject([
    { base: ids.B[1], amounts: { wood: 6 } },
    { base: ids.B[1], stock: { wood: 12 } },
  ]);
});

test('it walks around walls and solid objects, and cuts no corner', async () => {
  const rows = ['BF#.t', '..c..', '..#..', '.....'];
  const camp = await openCamp(drawCamp(rows, { ...RICH, c: { type: 'Crate', solid: true } }));
  const cells = await trail(camp, camp.ids.F[0], 4000);
  expect(cells.slice(0, 6)).toEqual(['1,0', '1,1', '1,2', '1,3', '2,3', '3,3']);
  expect(doing(camp, camp.ids.F[0])).toBe('harvesting');
});

test('nearest is by the way there, and gatherers spread over small nodes', async () => {
  const rows = ['B.F#T', 'F..#.', '...#.', 'T..#.', '..T#.', '.....'];
  const { work, ids, run } = await openCamp(drawCamp(rows));
  await run(1);
  expect(ids.F.map((id) => work.gatherer(id).target)).toEqual([ids.T[1], ids.T[2]]);
});

test('a felled tree opens the way to the one behind it', async () => {
  const { work, run } = await openCamp(drawCamp(['BF.kkk'], { k: { type: 'Tree', solid: true } }));
  await run(60_000);
  expect(work.stock().wood).toBe(18);
});

test('routes follow setTile, both ways', async () => {
  const camp = await openCamp(drawCamp(['BF.#.....t'], RICH));
  const [forager, zone] = [camp.ids.F[0], camp.world.zones.get('0')];
  const set = (column, tile) => zone.setTile(middle(column, 0).x, 8, 'ground', tile);
  await camp.run(5000);
  expect(doing(camp, forager)).toBe('no-route');
  set(3, GRASS);
  await camp.run(1000);
  expect(camp.work.gatherer(forager)).toMatchObject({ state: 'seeking', x: expect.closeTo(64, 1) });
  set(7, WALL);
  await camp.run(5000);
  expect(camp.work.gatherer(forager)).toMatchObject({
    reason: 'no-route',
    x: expect.closeTo(64, 1),
  });
});

test('a gate that the game destroys or opens lets it through', async () => {
  const camp = await openCamp(drawCamp(['BF.g.g.T'], { g: { type: 'Gate', solid: true } }));
  camp.world.entity(camp.ids.g[0]).destroy();
  await camp.run(30_000);
  expect(doing(camp, camp.ids.F[0])).toBe('no-route');
  camp.world.entity(camp.ids.g[1]).props.solid = false;
  await camp.run(30_000);
  expect(camp.work.stock().wood).toBe(6);
});

test('it works 48 tiles from its base, and no farther', async () => {
  const camp = await openCamp(drawCamp([`B${'.'.repeat(30)}F${'.'.repeat(16)}TT`]));
  await camp.run(300_000);
  expect(camp.work.stock().wood).toBe(6);
  camp.work.order(camp.ids.F[0], camp.ids.T[1]);
  await camp.run(1000);
  expect(doing(camp, camp.ids.F[0])).toBe('out-of-range');
});

test('it says so while it has no base, and takes one that is built', async () => {
  const camp = await openCamp(drawCamp(['.F.T.T']));
  await camp.run(1000);
  expect(camp.world.entity(camp.ids.F[0]).get(Gatherer).reason).toBe('no-base');
  const base = camp.world.spawn('Base', middle(0, 0));
  await camp.run(8000);
  expect(base.get(Base).stock).toEqual({ wood: 6, stone: 0, metal: 0 });
  base.destroy();
  await camp.run(30_000);
  expect(camp.work.gatherer(camp.ids.F[0])).toMatchObject({
    reason: 'no-base',
    cargo: { wood: 6 },
  });
});

test('orders: a node until it is spent, a place, a stop, and back to work', async () => {
  const camp = await openCamp(
    drawCamp(['BF.T....u', '.........'], { u: { type: 'Tree', wood: 14 } }),
  );
  const { work, world, ids, run, heard } = camp;
  const forager = world.entity(ids.F[0]);
  work.order(forager, world.entity(ids.u[0]));
  await run(60_000);
  expect(heard('depleted').map(({ node }) => node)).toEqual([ids.u[0], ids.T[0]]);
  world.spawn('Tree', middle(8, 0));
  work.order(forager, { x: 100, y: 27 });
  await run(30_000);
  expect([forager.x + 8, forager.y + 8, doing(camp, forager)]).toEqual([100, 27, 'stopped']);
  work.resume(forager);
  await run(1000);
  work.stop(forager);
  await run(30_000);
  expect(forager.get(Gatherer)).toMatchObject({ reason: 'stopped', cargo: { wood: 2 } });
  work.order(forager, ids.B[0]);
  await run(30_000);
  expect(work.stock().wood).toBe(26);
  expect(() => work.order(ids.B[0], forager)).toThrow(/is not a base/);
  expect(() => work.stop('nobody')).toThrow(/"nobody" is not a gatherer/);
});

test('sent beyond its range it comes back, and sent to a far base it joins that', async () => {
  const config = { gatherers: { Worker: { range: 4 } } };
  const camp = drawCamp(['BF.t|........|........|T..B'], RICH);
  const { work, ids, run, watch } = await openCamp(camp, { config, zones: ['0', '3'] });
  await watch();
  work.order(ids.F[0], middle(13, 0));
  await run(10_000);
  expect(work.gatherer(ids.F[0])).toMatchObject(cell(13, 0));
  work.resume(ids.F[0]);
  await run(18_000);
  expect(work.stock(ids.B[0]).wood).toBe(10);
  expect(work.gatherer(ids.F[0]).cargo).toEqual({ wood: 2 });
  work.order(ids.F[0], ids.B[1]);
  await run(60_000);
  expect(work.gatherer(ids.F[0])).toMatchObject({ base: ids.B[1], reason: 'no-work' });
  expect(work.stock(ids.B[1]).wood).toBe(2 + 6);
});

test('a node regrows whole, and is worked again', async () => {
  const camp = drawCamp(['BF.r'], { r: { type: 'Tree', wood: 2, regrowMs: 10_000 } });
  const { world, work, ids, run, heard } = await openCamp(camp);
  await run(5000);
  expect(world.entity(ids.r[0]).get(ResourceNode).amounts).toEqual({ wood: 0 });
  await run(20_000);
  expect(heard('regrown')[0].timeMs - heard('depleted')[0].timeMs).toBe(10_000);
  expect(work.stock().wood).toBe(6);
});

test('stock is spent whole or not at all, from any base or one', async () => {
  const camp = drawCamp(['b.b'], { b: { type: 'Base', wood: 5, stone: 1 } });
  const { world, work, ids } = await openCamp(camp);
  expect(work.spend({ wood: 4, stone: 3 })).toBe(false);
  expect(work.spend({ wood: 6 }, ids.b[0])).toBe(false);
  expect(work.spend({ wood: 7, stone: 1 })).toBe(true);
  world.entity(ids.b[1]).get(Base).stock.wood -= 1;
  expect(work.stock()).toEqual({ wood: 2, stone: 1, metal: 0 });
  expect(world.entity(ids.b[0]).get(Base).stock).toEqual({ wood: 0, stone: 0, metal: 0 });
  expect(() => work.spend({ wood: -1 })).toThrow(/whole amounts/);
});

test('what a listener does counts from its event, at any frame rate', async () => {
  async function play(stepMs) {
    const { world, work, run, events } = await openCamp(drawCamp(['BF...t'], RICH));
    work.on('deposited', () => {
      if (work.spend({ wood: 30 })) world.spawn('Forager', middle(1, 0));
    });
    await run(120_000, stepMs);
    return { hired: [...work.gatherers()].length, events };
  }
  const once = await play(120_000);
  expect(once.hired).toBeGreaterThan(5);
  expect(await play(50)).toEqual(once);
});

test('a gatherer that is spawned inside its solid base walks out', async () => {
  const { world, work, run } = await openCamp(
    drawCamp(['b..T'], { b: { type: 'Base', solid: true } }),
  );
  world.spawn('Forager', middle(0, 0));
  await run(20_000);
  expect(work.stock().wood).toBe(6);
});

test('a node that regrows calls only as many of the idle as it needs, of those who can reach it', async () => {
  const camp = drawCamp(['F#BFFFF.r'], { r: { type: 'Tree', wood: 12, regrowMs: 60_000 } });
  const { work, ids, run, events } = await openCamp(camp);
  await run(60_000);
  events.length = 0;
  await run(40_000);
  const sent = events.filter(({ state }) => state === 'seeking').map(({ gatherer }) => gatherer);
  expect(sent).toEqual([ids.F[1], ids.F[2]]);
  expect(work.stock().wood).toBe(24);
});

test('a long way round is walked again and again, until a wall is opened', async () => {
  const wall = `${'.'.repeat(20)}#..`;
  const rows = [`${'.'.repeat(18)}BF#.t`, ...Array(28).fill(wall), '.'.repeat(23)];
  const { world, run, heard } = await openCamp(drawCamp(rows, RICH));
  const tripMs = () => heard('deposited').at(-1).timeMs - heard('deposited').at(-2).timeMs;
  await run(200_000);
  expect(tripMs()).toBeGreaterThan(45_000);
  world.zones.get('0').setTile(middle(20, 0).x, 8, 'ground', GRASS);
  await run(100_000);
  expect(tripMs()).toBeLessThan(13_000);
});

test('a base has every kind from the start, in its component and its events', async () => {
  const { world, work, ids, run, heard, errors } = await openCamp(drawCamp(['BF.T']));
  world.entity(ids.B[0]).get(Base).stock.stone += 5;
  await run(20_000);
  expect(work.stock()).toEqual({ wood: 6, stone: 5, metal: 0 });
  expect(heard('deposited').map(({ stock }) => stock)).toEqual([work.stock()]);
  expect(errors).toEqual([]);
});

test('a base’s stock counts from the moment that it is spawned until it is destroyed', async () => {
  const { world, work, run } = await openCamp(drawCamp(['....']));
  const base = world.spawn('Base', { ...middle(1, 0), props: { wood: 9 } });
  expect(work.spend({ wood: 2 })).toBe(true);
  const later = await openCamp(drawCamp(['....']), { world: { restore: world.snapshot() } });
  await run(1);
  expect([work.stock(base).wood, later.work.stock().wood]).toEqual([7, 7]);
  base.destroy();
  expect(work.spend({ wood: 2 })).toBe(false);
  expect(work.stock().wood).toBe(0);
});

test('what is not a base has no stock to ask for, and what is not a gatherer takes no order', async () => {
  const { world, work, ids } = await openCamp(drawCamp(['BF.T']));
  const sapling = world.spawn('Tree', middle(2, 0));
  expect(() => work.stock(ids.T[0])).toThrow(/is not a base/);
  expect(() => work.spend({ wood: 1 }, ids.F[0])).toThrow(/is not a base/);
  expect(() => work.stop(sapling)).toThrow(/is not a gatherer/);
});

test('a node hears that it is depleted, though its last harvest destroys it', async () => {
  const { world, ids, run } = await openCamp(drawCamp(['BF.T']));
  const tree = world.entity(ids.T[0]);
  const told = [];
  for (const name of ['harvested', 'depleted']) tree.on(name, () => told.push(name));
  await run(10_000, 100);
  expect(told).toEqual(['harvested', 'harvested', 'harvested', 'depleted']);
  expect(tree.state).toBe('destroyed');
});

test.each([
  [6, 3000],
  [1, 13_000],
])('a speed of %i counts for the rest of a walk that is under way', async (speed, arrivalMs) => {
  const { world, ids, run, heard } = await openCamp(drawCamp([`BF${'.'.repeat(15)}T`]));
  await run(1000);
  world.entity(ids.F[0]).get(Gatherer).speed = speed;
  await run(1000);
  expect(world.entity(ids.F[0]).x).toBeCloseTo(cell(4 + speed, 0).x, 1);
  await run(20_000);
  expect(heard('harvested')[0].timeMs).toBeCloseTo(arrivalMs, -1);
});

test('an order to a steered gatherer is not kept for when it is let go', async () => {
  const camp = drawCamp(['Bf.T'], { f: { type: 'Forager', steered: true } });
  const { world, work, ids, run } = await openCamp(camp);
  await run(100);
  work.stop(ids.f[0]);
  world.entity(ids.f[0]).get(Gatherer).steered = false;
  await run(10_000);
  expect(work.stock().wood).toBe(6);
});
