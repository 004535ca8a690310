import { expect, test } from 'vitest';
import {
  blindView,
  fakeSource,
  frames,
  middleOf,
  openTestWorld,
} from '../../support/fake-source.js';

const HALL = { id: 'hall', x: 0, y: 0, objects: [{ id: 'hall#1', type: 'Orc' }] };

async function openField(options) {
  const source = fakeSource([{ id: 'field', x: 0, y: 0 }]);
  const opened = await openTestWorld({ source, ...options });
  const camera = opened.world.observe(middleOf(0));
  async function go(id) {
    camera.travel(id);
    await opened.world.settled();
  }
  await go('field');
  return { ...opened, camera, go };
}

/** A source that counts its readers. */
async function copyNamed(name, zone = HALL) {
  const fake = fakeSource([zone]);
  const counts = { opened: 0, disposed: 0 };
  function open() {
    counts.opened++;
    return { ...fake.open(), dispose: () => counts.disposed++ };
  }
  return { fake, counts, source: { name, open }, entries: await fake.open().index() };
}

test('an added source ends once its zones are removed and unloaded, and can be added again', async () => {
  const { world, go } = await openField();
  const { source, entries, counts } = await copyNamed('run');
  for (const runs of [1, 2]) {
    const added = world.addZones(source, entries);
    await go('run/hall');
    await go('field');
    await go('run/hall');
    added.remove();
    expect(counts).toEqual({ opened: runs, disposed: runs - 1 });
    await go('field');
    expect(counts).toEqual({ opened: runs, disposed: runs });
  }
  world.addZones(source, entries);
  await go('run/hall');
  world.dispose();
  expect(counts).toEqual({ opened: 3, disposed: 3 });
});

test('an added source whose zones are refused ends at once', async () => {
  const { world } = await openField();
  const [first, second] = [await copyNamed('run'), await copyNamed('run')];
  world.addZones(first.source, first.entries);
  expect(() => world.addZones(second.source, second.entries)).toThrow('two zones');
  expect([first.counts.disposed, second.counts.disposed]).toEqual([0, 1]);
});

test('an added source lasts while an entity that was drawn in it is in memory', async () => {
  const { world, camera, go } = await openField();
  const { source, entries, counts } = await copyNamed('run');
  const added = world.addZones(source, entries);
  await go('run/hall');
  camera.player = world.entity('run/hall#1');
  await go('field');
  added.remove();
  await world.settled();
  expect(counts.disposed).toBe(0);
  camera.player.destroy();
  await world.settled();
  expect(counts.disposed).toBe(1);
});

test('an added source lasts while it loads an image that another zone waits for', async () => {
  const { world } = await openField({ view: blindView() });
  const zone = { ...HALL, images: ['https://game.test/wall.png'] };
  const [first, second] = [await copyNamed('one', zone), await copyNamed('two', zone)];
  first.fake.gated = true;
  const added = world.addZones(first.source, first.entries);
  added.zones[0].pin();
  await frames(world);
  first.fake.last('hall').finish();
  await frames(world);
  world.addZones(second.source, second.entries).zones[0].pin();
  await frames(world);
  added.remove();
  await frames(world);
  expect(first.counts.disposed).toBe(0);
  first.fake.last(zone.images[0]).finish();
  await world.settled();
  expect([first.counts.disposed, world.zones.get('two/hall').state]).toEqual([1, 'loaded']);
});

test('a source with no name ends too, or each would leave its worker running', async () => {
  const { world } = await openField();
  const { source, entries, counts } = await copyNamed(undefined);
  world.addZones(source, entries).remove();
  expect(counts).toEqual({ opened: 1, disposed: 1 });
});

test('a peek that begins after a source has ended leaves no worker running', async () => {
  const { world } = await openField();
  const { source, entries, counts } = await copyNamed('run');
  const added = world.addZones(source, entries);
  world.run(world.peek(added.zones[0]));
  added.remove();
  await world.settled();
  expect(counts).toEqual({ opened: 2, disposed: 2 });
});
