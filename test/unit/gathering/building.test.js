// What a colony game builds and hires, also while the simulation is behind.
import { expect, test } from 'vitest';
import { Base, Gatherer } from '../../../src/gathering/index.ts';
import { Inbox } from '../../../src/gathering/simulation/inbox.ts';
import { Hitbox } from '../../../src/node.ts';
import { drawCamp, middle, openCamp } from '../../support/camp.js';
import { countReads } from '../../support/count-reads.js';

const RICH = { t: { type: 'Tree', wood: 500 } };

test.each([
  ['component', (world, place, stock) => (world.spawn('Base', place).get(Base).stock = stock)],
  ['props', (world, place, props) => world.spawn('Base', { ...place, props })],
])('a base that is rebuilt under its id has the stock of its %s', async (_, rebuild) => {
  const camp = drawCamp(['.F.T']);
  const { world, work, run } = await openCamp(camp);
  const place = { ...middle(0, 0), id: 'hall' };
  const old = world.spawn('Base', { ...place, props: { wood: 30 } });
  await run(20_000);
  old.destroy();
  rebuild(world, place, { wood: 25 });
  expect([work.spend({ wood: 5 }), work.stock().wood]).toEqual([true, 20]);
  const later = await openCamp(camp, { world: { restore: world.snapshot() } });
  await run(100);
  expect([work.stock().wood, later.work.stock().wood]).toEqual([20, 20]);
  world.entity('hall').destroy();
  await run(100);
  expect(work.stock().wood).toBe(0);
});

test('an order to a node outlasts the rebuilding of the base that it carries to', async () => {
  const legend = { ...RICH, u: RICH.t };
  const { world, work, ids, heard, run } = await openCamp(drawCamp(['.Ft.......u'], legend));
  const place = { ...middle(0, 0), id: 'hall' };
  const old = world.spawn('Base', place);
  work.order(ids.F[0], ids.u[0]);
  await run(14_000);
  expect(work.gatherer(ids.F[0]).state).toBe('returning');
  old.destroy();
  world.spawn('Base', place);
  await run(20_000);
  expect(work.stock().wood).toBe(20);
  expect(new Set(heard('harvested').map(({ node }) => node))).toEqual(new Set(ids.u));
});

test('the last input of a kind is found with no search of the inbox', () => {
  const inbox = new Inbox();
  const [late, early] = [1, 2].map((wood) => ({ kind: 'adjust', id: 'hall', by: { wood } }));
  const others = Array.from({ length: 50 }, (_, at) => ({ kind: 'remove', id: `${at}` }));
  inbox.add(20, late);
  inbox.add(10, early);
  for (const input of [{ kind: 'remove', id: 'hall' }, ...others]) inbox.add(30, input);
  const reads = countReads(others, 'kind');
  expect(inbox.last('adjust', 'hall')).toBe(late);
  inbox.dropNext();
  expect(inbox.last('adjust', 'hall')).toBe(late);
  inbox.dropNext();
  expect([inbox.last('adjust', 'hall'), reads.count]).toEqual([undefined, 0]);
});

test('a gatherer that a listener hires and upgrades has the upgrade in the time away', async () => {
  const { world, work, run } = await openCamp(drawCamp(['BF.t'], RICH));
  const loads = [];
  work.on('deposited', ({ gatherer, amounts, stock }) => {
    if (gatherer === 'hired') loads.push(amounts.wood);
    if (stock.wood > 10) return;
    world.spawn('Forager', { ...middle(1, 0), id: 'hired' }).get(Gatherer).capacity = 4;
  });
  await run(25_000);
  expect(loads).toEqual([4, 4, 4]);
});

test.each([
  ['Base', 'deposited', 'base'],
  ['Tree', 'harvested', 'node'],
])('a %s that is spawned out of sight can be ordered to before it counts', async (...row) => {
  const [type, event, party] = row;
  const camp = drawCamp(['BFt.|....'], RICH);
  const { world, work, ids, heard, run } = await openCamp(camp, { world: { frameBudgetMs: 0 } });
  await run(1000);
  // With one slice an update, enough to keep it behind however fast the machine is.
  work.advance(500_000);
  const { id } = world.spawn(type, middle(7, 0));
  world.update(0);
  expect([world.entity(id), work.progress < 1]).toEqual([undefined, true]);
  work.order(ids.F[0], id);
  await run(30_000);
  expect(heard(event).map((told) => told[party])).toContain(id);
});

test('a base that is rebuilt with its stock has all of the time away, caught up on or not', async () => {
  async function stockAfterUpgrade(waits) {
    const { world, work, run } = await openCamp(drawCamp(['.F.t'], RICH));
    const place = { ...middle(0, 0), id: 'hall' };
    const old = world.spawn('Base', place);
    await run(100);
    work.advance(100_000);
    if (waits) await world.settled();
    const props = work.stock(old);
    old.destroy();
    world.spawn('Base', { ...place, props });
    await run(0);
    return work.stock().wood;
  }
  expect([await stockAfterUpgrade(false), await stockAfterUpgrade(true)]).toEqual([80, 80]);
});

test('a gatherer that the game has hired gets the upgrade of a listener in the time before', async () => {
  const { world, work, run } = await openCamp(drawCamp(['BFt.'], RICH));
  await run(100);
  work.advance(20_000);
  const hired = world.spawn('Forager', middle(3, 0));
  work.on('deposited', () => work.configure(hired, { capacity: 20 }));
  await run(0);
  expect(work.gatherer(hired).capacity).toBe(20);
});

test.each([
  ['Base', 'hall', 0],
  ['Forager', 'hand', 1],
])(
  'a %s that the game has destroyed works when a listener spawns it again in the time before',
  async (type, id, column) => {
    const { world, work, run } = await openCamp(drawCamp(['..t'], RICH));
    world.spawn('Base', { ...middle(0, 0), id: 'hall' });
    world.spawn('Forager', { ...middle(1, 0), id: 'hand' });
    await run(100);
    work.advance(5000);
    world.entity(id).destroy();
    work.on('harvested', () => world.entity(id) ?? world.spawn(type, { ...middle(column, 0), id }));
    await run(0);
    await run(30_000);
    expect(work.gatherer('hand')).toMatchObject({ base: 'hall' });
    expect(work.stock().wood).toBeGreaterThan(0);
  },
);

test('a base that is rebuilt under a new id has nothing of the time away, caught up on or not', async () => {
  for (const waits of [false, true]) {
    const { world, work, run } = await openCamp(drawCamp(['.F.t'], RICH));
    const old = world.spawn('Base', { ...middle(0, 0), id: 'hall' });
    await run(100);
    work.advance(100_000);
    if (waits) await world.settled();
    old.destroy();
    world.spawn('Base', middle(0, 0));
    await run(0);
    expect(work.stock().wood).toBe(0);
  }
});

test('a node that was destroyed just before a save is not worked in the time away', async () => {
  const camp = drawCamp(['BFt.u'], { ...RICH, u: { type: 'Tree', wood: 1e6 } });
  const { world, ids } = await openCamp(camp);
  world.entity(ids.t[0]).destroy();
  const later = await openCamp(camp, { zones: [], world: { restore: world.snapshot() } });
  await later.run(100);
  // Its zone attaches while the simulation is behind.
  later.world.on('attached', () => later.work.advance(20_000));
  await later.watch('0');
  expect(new Set(later.heard('harvested').map(({ node }) => node))).toEqual(new Set(ids.u));
});

test('a Hitbox that the game has spoilt is reported, and the bounds count in its place', async () => {
  const camp = drawCamp(['BF.t'], RICH);
  const { world, work, ids, errors, run } = await openCamp(camp, {
    world: { prefabs: { Tree: [Hitbox] } },
  });
  const tree = world.entity(ids.t[0]);
  tree.get(Hitbox).box = { x: '0', y: 0, width: 16, height: 16 };
  tree.moveTo(32, 0);
  await run(20_000);
  expect(work.stock().wood).toBe(10);
  await world.restore(world.snapshot());
  expect(errors.splice(0)[0].message).toContain(`entity "${tree.id}": "Hitbox.x" is ignored`);
});
