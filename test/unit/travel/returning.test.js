import { expect, test } from 'vitest';
import { fakeSource, gridOfZones, middleOf, openTestWorld } from '../../support/fake-source.js';

const START = ['0,0', 50, 50];

async function openServer(restore) {
  const { world } = await openTestWorld({ source: fakeSource(gridOfZones(6)), restore });
  const cave = fakeSource([{ id: 'cave', x: 0, y: 0, space: 'below' }]);
  const entries = await cave.open().index();
  async function logIn(...to) {
    const observer = world.observe({ ...middleOf(0), id: 'ann', player: 'Hero' });
    observer.travel(...to);
    await world.settled();
    return observer;
  }
  return { world, logIn, addCave: () => world.addZones(cave, entries) };
}

const placeOf = ({ player }) => [player.zone.id, player.x, player.y];

test('a player whose observer was disposed of goes on from there, after a restart too', async () => {
  const first = await openServer();
  (await first.logIn('4,0', { at: { x: 420, y: 30 } })).dispose();
  first.world.update(5000);
  const second = await openServer(first.world.snapshot());

  for (const { logIn } of [first, second]) {
    const observer = await logIn();
    expect([placeOf(observer), observer.x]).toEqual([['4,0', 420, 30], 415]);
  }
});

test('a save with the observer in another space than its player goes on at the player', async () => {
  const source = fakeSource([...gridOfZones(6), { id: 'sky', x: 0, y: 0, space: 'above' }]);
  async function start(restore, ...to) {
    const { world } = await openTestWorld({ source, restore });
    const observer = world.observe({ ...middleOf(0), id: 'ann', player: 'Hero' });
    observer.travel(...to);
    await world.settled();
    return { world, observer };
  }
  const cutscene = await start(undefined, '4,0');
  cutscene.observer.player = undefined;
  cutscene.observer.travel('sky');
  await cutscene.world.settled();

  const { observer } = await start(cutscene.world.snapshot());
  expect([placeOf(observer), observer.space, observer.x]).toEqual([['4,0', 450, 50], 'main', 445]);
});

test('leaving again before the first trip has arrived keeps the place', async () => {
  const first = await openServer();
  await first.logIn('4,0');
  const { world, logIn } = await openServer(first.world.snapshot());
  const hasty = world.observe({ ...middleOf(0), id: 'ann', player: 'Hero' });
  hasty.travel();
  hasty.dispose();
  expect(placeOf(await logIn())).toEqual(['4,0', 450, 50]);
});

test('disposing of an old observer again does not bring back its place', async () => {
  const { world, logIn } = await openServer();
  const old = await logIn('4,0');
  old.dispose();
  (await logIn('2,0')).dispose();
  old.dispose();
  expect(world.snapshot().world.observers.ann.zone.key).toBe('2,0');
});

test('a place that nobody has claimed goes with its player', async () => {
  const first = await openServer();
  const observer = await first.logIn('4,0');
  const second = await openServer(first.world.snapshot());
  observer.dispose();

  for (const { world } of [first, second]) {
    world.entity('ann.player').destroy();
    expect(world.snapshot().world.observers).toEqual({});
  }
});

test('a new zone under an old name does not get the observer without its player', async () => {
  const first = await openServer();
  const added = first.addCave();
  const observer = await first.logIn('cave');
  const whileInside = first.world.snapshot();
  observer.dispose();
  added.remove();
  await first.world.settled();
  const restarted = [await openServer(whileInside), await openServer(first.world.snapshot())];

  for (const { logIn, addCave } of [first, ...restarted]) {
    addCave();
    const back = await logIn();
    expect([back.space, placeOf(back)]).toEqual(['main', START]);
  }
});

test.each([
  ['after logging out', async (server) => server],
  ['after a restart', (server) => openServer(server.world.snapshot())],
])('a player that is moved %s gets its next observer there', async (_, goOn) => {
  const first = await openServer();
  (await first.logIn('4,0')).dispose();
  const moved = await goOn(first);
  moved.world.entity('ann.player').moveTo(120, 30);
  const restarted = await openServer(moved.world.snapshot());

  for (const { logIn } of [moved, restarted]) {
    const observer = await logIn();
    expect([placeOf(observer), observer.x, observer.y]).toEqual([['1,0', 120, 30], 115, 25]);
  }
});

test('so does one that another observer has taken to another space', async () => {
  const { world, logIn, addCave } = await openServer();
  addCave();
  (await logIn('4,0')).dispose();
  const escort = world.observe(middleOf(4));
  escort.player = world.entity('ann.player');
  escort.travel('cave');
  await world.settled();
  escort.dispose();
  expect((await logIn()).space).toBe('below');
});

test('an observer that was looking away from its player comes back as it was', async () => {
  const first = await openServer();
  const observer = await first.logIn('4,0');
  observer.moveTo(210, 20);
  observer.dispose();
  const restarted = await openServer(first.world.snapshot());
  for (const { logIn } of [first, restarted]) expect(await logIn()).toMatchObject({ x: 210 });
});
