import { expect, test } from 'vitest';
import { component, waitFor } from '../../../src/node.ts';
import { fakeSource, frames, gridOfZones, openTestWorld } from '../../support/fake-source.js';

const Lid = component('Lid', { open: false });
const chest = (id, x) => ({ id, type: 'Chest', x, y: 50 });
const OBJECTS = { '0,0': [chest('a', 10), chest('b', 20), chest('c', 30)], '2,0': [chest('d', 5)] };

async function open(options) {
  const source = fakeSource(gridOfZones(3, 1, (id) => ({ objects: OBJECTS[id] })));
  const game = await openTestWorld({ source, prefabs: { Chest: [Lid] }, ...options });
  const { world } = game;
  async function visit(id, work) {
    const unpin = world.zones.get(id).pin('attached');
    await world.settled();
    await work(world.zones.get(id));
    unpin();
    await world.settled();
  }
  return { ...game, source, visit };
}

test('a peek gives a zone as it is remembered, and loads nothing', async () => {
  const { world, log, visit } = await open();
  await visit('2,0', () => world.entity('d').moveTo(40, 50));
  await visit('0,0', (zone) => {
    world.entity('a').get(Lid).open = true;
    world.entity('b').destroy();
    world.entity('c').moveTo(150, 50);
    world.spawn('Chest', { x: 60, y: 50, id: 'e' });
    zone.setTile(5, 5, 'ground', null);
  });
  log.length = 0;
  let peek;
  function* look() {
    peek = yield* world.peek(world.zones.get('0,0'));
  }
  world.run(look());
  await world.settled();
  const seen = peek.entities.map((one) => `${one.id} ${one.x} ${one.get(Lid).open} ${one.state}`);
  expect(seen).toEqual(['a 10 true unloaded', 'e 60 false unloaded', 'd 40 false unloaded']);
  expect(peek.content.layers[0].planes[0].get(0, 0)).toBe(0);
  expect([log, world.assets.list().flatMap(({ holders }) => holders)]).toEqual([[], []]);
  await visit('0,0', ({ entities }) =>
    expect([...entities].map(({ id }) => id)).toEqual(['a', 'e', 'd']),
  );
});

test('a peek, as a load, goes on without a visitor whose own zone’s file is broken', async () => {
  const { world, source, errors, visit } = await open();
  await visit('2,0', () => world.entity('d').moveTo(40, 50));
  source.gated = true;
  let peek;
  function* look() {
    peek = yield* world.peek(world.zones.get('0,0'));
  }
  world.run(look());
  await frames(world);
  source.last('0,0').finish();
  await frames(world);
  source.last('2,0').fail(new Error('damaged'));
  await world.settled();
  expect(peek.entities.map(({ id }) => id)).toEqual(['a', 'b', 'c']);
  expect(errors.splice(0)).toMatchObject([{ file: 'https://game.test/2,0.map' }]);
});

test('an entity that is not in memory can be moved, into a loaded zone and back home', async () => {
  const { world, visit } = await open();
  await visit('1,0', async () => {
    world.relocate('a', { x: 150, y: 60 }, '0,0');
    await world.settled();
    expect(world.entity('a')).toMatchObject({ x: 150, y: 60, state: 'attached' });
  });
  world.relocate('a', { x: 70, y: 60 });
  await visit('1,0', (zone) => expect([...zone.entities]).toEqual([]));
  await visit('0,0', () => expect(world.entity('a').x).toBe(70));
});

test('a job that throws is reported, and one that is stopped lets go and holds nothing up', async () => {
  const { world, errors } = await open();
  let hasLetGo = false;
  function* endless() {
    try {
      yield* waitFor(new Promise(() => {}));
    } finally {
      hasLetGo = true;
    }
  }
  function* failing() {
    yield;
    stop();
    throw new Error('broken');
  }
  const stop = world.run(endless());
  world.run(failing());
  await world.settled();
  expect([hasLetGo, errors.splice(0).map(({ message }) => message)]).toEqual([true, ['broken']]);
});

test('no point is free where no zone is attached', async () => {
  const { world, visit } = await open();
  const solidity = () => [50, 150, 950].map((x) => world.isSolidAt({ x, y: 5 }));
  await visit('0,0', () => expect(solidity()).toEqual([false, true, true]));
});

test('a long job keeps neither another job nor a zone from its turn', async () => {
  const { world } = await open();
  let isDone = false;
  function* long() {
    while (!isDone || world.zones.get('1,0').state === 'unloaded') yield;
  }
  function* short() {
    isDone = yield* waitFor(Promise.resolve(true));
  }
  world.run(long());
  world.run(short());
  world.observe({ x: 50, y: 50, width: 1, height: 1 });
  await world.settled();
  expect([isDone, world.zones.get('1,0').state]).toEqual([true, 'loaded']);
});

test('disposing does not run a job to its end', async () => {
  const { world } = await open();
  let slices = 0;
  function* long() {
    for (; slices < 100; slices++) yield;
  }
  world.run(long());
  world.dispose();
  expect(slices).toBe(0);
});
