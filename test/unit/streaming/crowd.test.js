import { expect, onTestFinished, test, vi } from 'vitest';
import { seamless } from '../../../src/node.ts';
import { Machinery } from '../../../src/world/machinery.ts';
import { countReads } from '../../support/count-reads.js';
import {
  fakeSource,
  frames,
  gridOfZones,
  middleOf,
  openTestWorld,
} from '../../support/fake-source.js';

async function openServer(zones, options) {
  const source = fakeSource(gridOfZones(zones), { gated: options?.gated });
  const { world } = await openTestWorld({ source, frameBudgetMs: options?.frameBudgetMs });
  return { world, source };
}

test.each([
  { observers: 1, frameBudgetMs: 20, loads: 3 },
  { observers: 4, frameBudgetMs: 20, loads: 6 },
  { observers: 30, frameBudgetMs: 2, loads: 6 },
  { observers: 30, frameBudgetMs: 5, loads: 15 },
  { observers: 30, frameBudgetMs: 20, loads: 30 },
  { observers: 150, frameBudgetMs: Infinity, loads: 120 },
])(
  '$observers observers with a budget of $frameBudgetMs ms have $loads loads at once',
  async ({ observers, frameBudgetMs, loads }) => {
    const { world, source } = await openServer(3 * observers, { gated: true, frameBudgetMs });
    for (let index = 0; index < observers; index++) world.observe(middleOf(3 * index + 1));
    await frames(world, 40);
    expect(source.pending()).toHaveLength(loads);
  },
);

test('trips that wait in line arrive in their turn, and fail if their zone is removed', async () => {
  const { world, source } = await openServer(20, { gated: true });
  const cave = fakeSource([{ id: 'cave', x: 0, y: 0, space: 'below' }]);
  const added = world.addZones(cave, await cave.open().index());
  const goTo = (id) => world.observe(middleOf(0)).travel(id);
  const trips = Array.from({ length: 20 }, (_, column) => goTo(`${column},0`));
  await frames(world);
  const doomed = goTo('cave');
  await frames(world);
  expect(doomed.zone.status).toBe('queued');

  added.remove();
  world.update(0);
  expect(doomed.error.message).toContain('has been removed');
  source.gated = false;
  for (const request of source.pending()) request.finish();
  await world.settled();
  expect(trips.map(({ state }) => state)).toEqual(Array(20).fill('arrived'));
});

test('an observer with no id takes the lowest number that is free', async () => {
  const { world } = await openServer(1);
  async function join() {
    const observer = world.observe({ ...middleOf(0), player: 'Hero' });
    observer.travel();
    await world.settled();
    return observer;
  }
  const [, second] = [await join(), await join(), await join()];
  second.dispose();
  expect(() => world.observe({ ...middleOf(0), player: 'Hero', space: 'nowhere' })).toThrow();
  const ids = [(await join()).player.id, (await join()).player.id];
  expect(ids).toEqual(['observer 2.player', 'observer 4.player']);
});

test('a character that is given to an observer which has left stays with its zone', async () => {
  const { world } = await openServer(1);
  const observer = world.observe(middleOf(0));
  await world.settled();
  const character = world.spawn('Hero', { x: 50, y: 50, id: 'ann' });
  observer.dispose();
  observer.player = character;
  world.update(5000);
  await world.settled();
  expect(world.locate('ann').state).toBe('unloaded');
});

test('the neighbours of a crowded zone are not ranked by everybody in it', async () => {
  const { world } = await openServer(3);
  const crowd = Array.from({ length: 200 }, () => world.observe(middleOf(1)));
  world.update(0);
  const reads = countReads(crowd, 'x');
  expect(world.stats.queue).toHaveLength(3);
  expect(reads.count).toBeLessThan(200);
});

test('zones that come and go together have each player looked at once', async () => {
  const { world } = await openServer(1);
  const player = world.spawn('Hero', { x: 50, y: 50, outlivesZones: true });
  await world.settled();
  const cave = [{ id: 'cave', x: 500, y: 0 }];
  const entries = await fakeSource(cave).open().index();
  const reads = countReads([player], 'x');
  for (let copy = 0; copy < 50; copy++) world.addZones(fakeSource(cave), entries).remove();
  await world.settled();
  expect(reads.count).toBeLessThan(10);
});

test('a private space that comes and goes looks at no player elsewhere, logged in or out', async () => {
  const { world } = await openServer(1);
  const users = ['in', 'out'].map((id) => world.observe({ ...middleOf(0), id, player: 'Hero' }));
  for (const user of users) user.travel();
  await world.settled();
  const players = users.map(({ player }) => player);
  users[1].dispose();
  const cave = fakeSource([{ id: 'cave', x: 0, y: 0 }], { name: 'copy' });
  const entries = await cave.open().index();
  await world.settled();
  const reads = countReads(players, 'x');
  world.addZones(cave, entries).remove();
  await world.settled();
  expect(reads.count).toBe(0);
});

test('each of a crowd’s trips into a level counts only its own hold on the assets', async () => {
  const loader = { name: 'song', load: async () => ({ value: 'la', bytes: 1 }) };
  const assets = { song: { url: 'https://game.test/song', loader } };
  const { world } = await openTestWorld({
    source: fakeSource(gridOfZones(1)),
    levels: { list: [{ name: 'first', zones: ['0,0'], assets }] },
  });
  const heldBy = vi.spyOn(world.assets, 'heldBy');
  for (let count = 0; count < 20; count++) world.observe(middleOf(0)).travel();
  await world.settled();
  expect(Math.max(...heldBy.mock.results.map(({ value }) => value.length))).toBe(1);
});

test.each([
  ['a space of its own', { space: 'private', x: 0 }],
  ['a far part of their space', { x: 9000 }],
])('a zone that comes and goes in %s has the policy asked about nobody', async (_, place) => {
  const policy = seamless();
  const { world } = await openTestWorld({ source: fakeSource(gridOfZones(20)), policy });
  for (let column = 0; column < 20; column++) world.observe(middleOf(column));
  await world.settled();
  const cave = fakeSource([{ id: 'cave', y: 0, ...place }]);
  const entries = await cave.open().index();
  const [attach, preload] = [vi.spyOn(policy, 'attach'), vi.spyOn(policy, 'preload')];
  for (let count = 0; count < 5; count++) {
    const added = world.addZones(cave, entries);
    await world.settled();
    added.remove();
    await world.settled();
  }
  // In their own space, each is asked once more after its own search.
  expect(attach).toHaveBeenCalledTimes(place.space ? 0 : 20);
  expect(preload).toHaveBeenCalledTimes(0);
});

test('a crowd in which each awaits settled() takes no more steps than one who awaits it', async () => {
  // With the clock stopped, no slice ends early.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const step = vi.spyOn(Machinery.prototype, 'step');
  onTestFinished(() => {
    for (const spy of [clock, step]) spy.mockRestore();
  });
  async function stepsWith(waiters) {
    const { world } = await openServer(20);
    const trips = Array.from({ length: 20 }, (_, column) =>
      world.observe(middleOf(0)).travel(`${column},0`),
    );
    step.mockClear();
    await Promise.race(Array.from({ length: waiters }, () => world.settled()));
    expect(trips.filter(({ state }) => state !== 'arrived')).toEqual([]);
    return step.mock.calls.length;
  }
  expect(await stepsWith(20)).toBe(await stepsWith(1));
});
