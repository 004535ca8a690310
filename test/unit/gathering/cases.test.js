import { expect, test } from 'vitest';
import { Base, Gatherer, ResourceNode } from '../../../src/gathering/index.ts';
import { Hitbox } from '../../../src/node.ts';
import { Body, planck } from '../../../src/physics/planck/index.ts';
import { cell, drawCamp, middle, openCamp } from '../../support/camp.js';

const STEERED = { p: { type: 'Forager', steered: true }, t: { type: 'Tree', wood: 500 } };

test('one step of 600 s and 600 steps of 1 s give the same stock, cargo and positions', async () => {
  const camp = drawCamp(['B.F.#..|..t..s', '..M.#..|.T....', 'F......|T..S..'], {
    t: { type: 'Tree', wood: 500 },
    s: { type: 'Stone', stone: 50, metal: 300 },
  });
  const [once, often] = [await openCamp(camp), await openCamp(camp)];
  once.world.update(600_000);
  await often.run(600_000, 1000);
  expect(once.work.stock()).toEqual(often.work.stock());
  expect([...once.work.gatherers()]).toEqual([...often.work.gatherers()]);
  expect(once.events).toEqual(often.events);
  expect(Math.min(...Object.values(once.work.stock()))).toBeGreaterThan(50);
});

test('a steered gatherer stops when it is full, and goes on once it has room', async () => {
  const { world, ids, run } = await openCamp(drawCamp(['pt....'], STEERED));
  const data = world.entity(ids.p[0]).get(Gatherer);
  await run(60_000, 1000);
  expect(data).toMatchObject({ cargo: { wood: 10 }, state: 'idle', reason: 'full' });
  data.cargo.wood = 9;
  await run(60_000, 1000);
  expect(data).toMatchObject({ cargo: { wood: 10 }, reason: 'full' });
  expect(world.entity(ids.t[0]).get(ResourceNode).amounts).toEqual({ wood: 489 });
});

test('harvesting stops when a gatherer walks away from a node', async () => {
  const { world, ids, run } = await openCamp(drawCamp(['pt....'], STEERED));
  const [player, tree] = [world.entity(ids.p[0]), world.entity(ids.t[0])];
  await run(2600, 100);
  expect(player.get(Gatherer)).toMatchObject({ cargo: { wood: 4 }, state: 'harvesting' });
  player.moveTo(cell(4, 0).x, 0);
  await run(60_000);
  expect(player.get(Gatherer)).toMatchObject({ cargo: { wood: 4 }, state: 'idle' });
  expect(tree.get(ResourceNode).amounts).toEqual({ wood: 496 });
});

test('a steered gatherer that stands still harvests a node that is planted again under its id', async () => {
  const { world, ids, run } = await openCamp(drawCamp(['p.....'], STEERED));
  const plant = () => world.spawn('Tree', { id: 'oak', ...middle(1, 0), width: 16, height: 16 });
  plant();
  world.on('destroyed', plant);
  await run(20_000, 500);
  expect(world.entity(ids.p[0]).get(Gatherer).cargo).toEqual({ wood: 10 });
});

test('a gatherer that reaches the base during its cooldown unloads, and gains no harvest', async () => {
  const { world, work, ids, run, heard } = await openCamp(drawCamp(['pt....B'], STEERED));
  const player = world.entity(ids.p[0]);
  await run(100);
  player.moveTo(cell(5, 0).x, 0);
  await run(100);
  expect(work.stock().wood).toBe(2);
  player.moveTo(0, 0);
  await run(3000);
  expect(heard('harvested').map(({ timeMs }) => timeMs)).toEqual([0, 2500]);
});

test('of two that take the last unit at one instant one gets it, and it is depleted once', async () => {
  const camp = drawCamp(['F.t.F', '..B..'], { t: { type: 'Tree', wood: 1 } });
  const { work, ids, run, heard } = await openCamp(camp);
  for (const forager of ids.F) work.order(forager, ids.t[0]);
  await run(1);
  expect(ids.F.map((id) => work.gatherer(id).target)).toEqual([ids.t[0], ids.t[0]]);
  await run(60_000);
  expect(heard('harvested')).toMatchObject([{ gatherer: ids.F[0], amount: 1, timeMs: 333 }]);
  expect(heard('depleted')).toHaveLength(1);
  expect(work.stock().wood).toBe(1);
});

test('when a miner takes metal only metal leaves, and the base is credited on arrival, once', async () => {
  const camp = drawCamp(['B.....Ms'], { s: { type: 'Stone', stone: 0, wood: 5, metal: 2 } });
  const { world, work, ids, run, heard } = await openCamp(camp);
  await run(1000);
  expect(world.entity(ids.s[0]).get(ResourceNode).amounts).toEqual({ stone: 0, wood: 5, metal: 0 });
  expect(work.gatherer(ids.M[0])).toMatchObject({ state: 'returning', cargo: { metal: 2 } });
  expect(work.stock()).toEqual({ wood: 0, stone: 0, metal: 0 });
  await run(60_000);
  expect(heard('deposited')).toMatchObject([{ amounts: { metal: 2 }, stock: { metal: 2 } }]);
  expect(work.stock()).toEqual({ wood: 0, stone: 0, metal: 2 });
  expect(world.entity(ids.B[0]).get(Base).stock).toEqual({ wood: 0, stone: 0, metal: 2 });
});

test('contact is judged by hitbox and layer', async () => {
  const prefabs = { Forager: [Hitbox] };
  const camp = drawCamp(['p..t'], STEERED);
  const { world, work, ids, run } = await openCamp(camp, { world: { prefabs } });
  const hitbox = world.entity(ids.p[0]).get(Hitbox);
  const woodAfter = async (changes) => {
    Object.assign(hitbox, changes);
    await run(100);
    return work.gatherer(ids.p[0]).cargo.wood;
  };
  const reaching = { x: 0, y: 0, width: 48, height: 16 };
  expect(await woodAfter({ box: { ...reaching, width: 47 } })).toBeUndefined();
  expect(await woodAfter({ box: reaching, meets: ['water'] })).toBeUndefined();
  expect(await woodAfter({ meets: ['default'] })).toBe(2);
});

test('a body that the game pushes against a solid tree harvests it, and passes once it is felled', async () => {
  const camp = drawCamp(['p..k..B'], { ...STEERED, k: { type: 'Tree', solid: true } });
  const options = { plugins: [planck()], world: { prefabs: { Forager: [Body] } } };
  const { world, work, ids, run } = await openCamp(camp, options);
  for (let frame = 0; frame < 500; frame++) {
    world.entity(ids.p[0]).get(Body).vx = 60;
    await run(16);
  }
  expect(work.stock().wood).toBe(6);
});

test('gatherers with bodies work as those with none', async () => {
  const camp = drawCamp(['B.#...T', 'F.#.#..', 'F...#.T'], { T: { type: 'Tree', solid: true } });
  async function harvests(Forager) {
    const { run, events } = await openCamp(camp, {
      plugins: [planck()],
      world: { prefabs: { Forager } },
    });
    await run(20_000, 100);
    return events;
  }
  const plain = await harvests([]);
  expect(plain.filter(({ name }) => name === 'deposited')).toHaveLength(2);
  expect(await harvests([Body.with({ kinematic: true })])).toEqual(plain);
  expect(await harvests([Body])).toEqual(plain);
  expect(await harvests([Body.with({ vx: 40 })])).toEqual(plain);
});

test('a gatherer’s body is stopped by walls again once it is steered', async () => {
  const options = { plugins: [planck()], world: { prefabs: { Forager: [Body] } } };
  const { world, ids, run } = await openCamp(drawCamp(['BF..#.']), options);
  const forager = world.entity(ids.F[0]);
  await run(500, 100);
  forager.get(Gatherer).steered = true;
  forager.get(Body).vx = 60;
  await run(2000, 100);
  expect(Math.abs(forager.x - cell(3, 0).x)).toBeLessThan(0.5);
});
