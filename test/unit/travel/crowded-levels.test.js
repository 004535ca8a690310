import { expect, test, vi } from 'vitest';
import { countReads } from '../../support/count-reads.js';
import {
  fakeSource,
  frames,
  gridOfZones,
  idsIn,
  middleOf,
  moveInto,
  openTestWorld,
} from '../../support/fake-source.js';

const loader = { name: 'tune', load: async () => ({ value: 'la', bytes: 1 }) };

function level(name, zones) {
  return { name, zones, assets: { [name]: { url: `https://game.test/${name}`, loader } } };
}

/** West and East share a row of zones, and Caves is a space of its own. */
async function openServer({ caves = 9, ...options } = {}) {
  const below = gridOfZones(caves, 1, (id) => ({ id: `cave ${id}`, space: 'below' }));
  const list = [
    level('West', ['0,0', '1,0']),
    level('East', ['2,0', '3,0']),
    level('Caves', ['below']),
  ];
  const source = fakeSource([...gridOfZones(4), ...below]);
  const { world, errors } = await openTestWorld({ source, levels: { list }, ...options });
  async function join(zoneId, id) {
    const observer = world.observe({ ...middleOf(0), id });
    observer.travel(zoneId);
    await world.settled();
    return observer;
  }
  const holders = () => world.assets.list().flatMap((asset) => asset.holders);
  const heldLevels = () => list.map(({ name }) => name).filter((name) => holders().includes(name));
  return { world, errors, join, heldLevels };
}

test('an arrival and a logout look at nobody else, and at no other zone', async () => {
  const { world, join, heldLevels } = await openServer({ caves: 50 });
  const crowd = [];
  for (let count = 0; count < 20; count++) crowd.push(await join('0,0'));
  const { observers } = world;
  const [passes, lookUps] = [vi.spyOn(observers, Symbol.iterator), vi.spyOn(observers, 'zoneOf')];
  const reads = countReads([world.zones.get('cave 40,0')], 'state');

  const visitor = await join('cave 0,0');
  world.levels.enter(crowd[0], 'West');
  await world.settled();
  visitor.dispose();
  await world.settled();
  expect(heldLevels()).toEqual(['West']);
  expect([passes.mock.calls.length, reads.count]).toEqual([0, 0]);
  expect(lookUps.mock.calls.filter(([observer]) => crowd.indexOf(observer) > 0)).toEqual([]);
});

test('a level’s start is searched for once, and again when that zone has been removed', async () => {
  const list = [level('Run', [{ later: 'run' }])];
  const { world } = await openServer({ levels: { list } });
  const run = fakeSource(gridOfZones(1), { name: 'run' });
  const entries = await run.open().index();
  const enter = () => world.levels.enter(world.observe(middleOf(0)), 'Run');
  const added = world.addZones(run, entries);
  const reads = countReads([world.zones.get('3,0')], 'space');
  for (let count = 0; count < 20; count++) enter();
  expect(reads.count).toBe(1);

  added.remove();
  const { zones } = world.addZones(run, entries);
  expect(enter().zone).toBe(zones[0]);
});

test.each([
  ['logs out', (observer) => observer.dispose(), ['cave 0,0', 'cave 1,0']],
  ['walks out', (observer) => moveInto(observer, 2), ['2,0', 'cave 0,0', 'cave 1,0']],
])('when a level’s last player %s, only its own zones lose their delay', async (_, leave, kept) => {
  const { world, join, heldLevels } = await openServer();
  const [last, other] = [await join('1,0'), await join('cave 0,0')];
  moveInto(other, 1);
  leave(last);
  await world.settled();
  expect([heldLevels(), idsIn(world, 'attached')]).toEqual([['Caves'], kept]);
  world.update(3000);
  expect(world.zones.get('cave 0,0').state).toBe('loaded');
});

test('another’s arrival does not free the level of one who stands on its border', async () => {
  const { world, join, heldLevels } = await openServer();
  const walker = await join('1,0');
  walker.moveTo(198, 45);
  await join('cave 0,0');
  expect(heldLevels()).toEqual(['West', 'Caves']);
  moveInto(walker, 2);
  await world.settled();
  expect(heldLevels()).toEqual(['Caves']);
});

test('a level is let go of while zones elsewhere still unload, as a crowd’s always do', async () => {
  const slowToUnload = {
    *prepare(zone) {
      if (zone.id !== 'cave 8,0') return;
      for (let count = 0; count < 1000; count++) zone.scope.defer(() => {});
      yield;
    },
  };
  const { world, join, heldLevels } = await openServer({
    plugins: [slowToUnload],
    frameBudgetMs: 0,
  });
  const [last, busy] = [await join('0,0'), world.zones.get('cave 8,0')];
  const unpin = busy.pin();
  await join('cave 0,0');
  unpin();
  last.dispose();
  await frames(world);
  expect([heldLevels(), busy.status]).toEqual([['Caves'], 'unloading']);
});

test('a trip that finds no zone after a restore leaves nobody in a level with no assets', async () => {
  const { world, errors, join, heldLevels } = await openServer();
  const camera = await join('0,0', 'camera');
  const save = world.snapshot();
  const tent = fakeSource([{ id: 'tent', x: 0, y: 0, space: 'tent' }]);
  world.addZones(tent, await tent.open().index());
  await Promise.all([camera.travel('cave 0,0').done, world.settled()]);

  const restoring = world.restore(save);
  const trip = camera.travel('tent');
  await restoring;
  expect(errors.splice(0)).toEqual([trip.error]);
  expect([camera.isWithdrawn, idsIn(world, 'attached')]).toEqual([true, []]);
  camera.travel();
  await world.settled();
  expect([heldLevels(), idsIn(world, 'attached')]).toEqual([['West'], ['0,0']]);
});
