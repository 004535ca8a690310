import { describe, expect, test } from 'vitest';
import { polygonArea } from '../../../src/base/area.ts';
import { openWorld, seamless } from '../../../src/node.ts';
import {
  fakeSource,
  gridOfZones,
  idsIn,
  middleOf,
  moveInto,
  openTestWorld,
} from '../../support/fake-source.js';

async function settledWorld(zones, box, options) {
  const source = fakeSource(zones);
  const opened = await openTestWorld({ source, ...options });
  const observer = opened.world.observe(box);
  await opened.world.settled();
  opened.log.length = 0;
  return { ...opened, source, observer };
}

async function pass(world, ms) {
  world.update(ms);
  await world.settled();
}

describe('which zones are in memory', () => {
  test('the zone under an observer is attached, and its neighbours, corners too, are loaded', async () => {
    const { world } = await settledWorld(gridOfZones(4, 4), middleOf(0, 0));
    expect(idsIn(world, 'attached')).toEqual(['0,0']);
    expect(idsIn(world, 'loaded')).toEqual(['1,0', '0,1', '1,1']);
  });

  test('a world of 100 zones requests only nearby files', async () => {
    const { source } = await settledWorld(gridOfZones(10, 10), middleOf(5, 5));
    const nearby = ['4,4', '4,5', '4,6', '5,4', '5,5', '5,6', '6,4', '6,5', '6,6'];
    expect(source.requested().sort()).toEqual(nearby);
  });

  test('an observer is in every zone that it overlaps, and in none that it only touches', async () => {
    const { world } = await settledWorld(gridOfZones(4), { x: 50, y: 0, width: 150, height: 9 });
    expect(idsIn(world, 'attached')).toEqual(['0,0', '1,0']);
  });

  test('a point on a border is in the zone that begins there', async () => {
    const { world } = await settledWorld(gridOfZones(3), { x: 100, y: 0, width: 0, height: 0 });
    expect(idsIn(world, 'attached')).toEqual(['1,0']);
  });

  test('links make neighbours, whichever of the two names the other', async () => {
    const zones = gridOfZones(9, 1, (id) => ({ links: id === '0,0' ? ['8,0', 'nowhere'] : [] }));
    const { world, observer } = await settledWorld(zones, middleOf(0));
    expect(idsIn(world, 'loaded')).toEqual(['1,0', '8,0']);
    moveInto(observer, 8);
    await pass(world, 3000);
    expect(idsIn(world, 'loaded')).toEqual(['0,0', '7,0']);
  });

  test('zones in another space are never neighbours', async () => {
    const zones = [...gridOfZones(1), { id: 'cellar', x: 0, y: 0, space: 'below' }];
    const { world } = await settledWorld(zones, middleOf(0));
    expect(world.zones.get('cellar').state).toBe('unloaded');
    world.observe({ ...middleOf(0), space: 'below' });
    await world.settled();
    expect(idsIn(world, 'attached')).toEqual(['0,0', 'cellar']);
  });

  test('an observer outside every zone keeps what it last stood in until it enters another', async () => {
    const { world, observer, log } = await settledWorld(gridOfZones(6), middleOf(0));
    observer.moveTo(0, 5000);
    await pass(world, 60_000);
    expect(log).toEqual(['exited 0,0']);
    moveInto(observer, 5);
    await pass(world, 3000);
    expect(idsIn(world, 'attached')).toEqual(['5,0']);
    expect(idsIn(world, 'loaded')).toEqual(['4,0']);
  });

  test('a zone stays attached when one of two observers leaves', async () => {
    const { world, observer } = await settledWorld(gridOfZones(6), middleOf(0));
    const other = world.observe(middleOf(0));
    await world.settled();
    moveInto(observer, 5);
    await pass(world, 60_000);
    expect(idsIn(world, 'attached')).toEqual(['0,0', '5,0']);
    other.dispose();
    await pass(world, 3000);
    expect(idsIn(world, 'attached')).toEqual(['5,0']);
  });
});

describe('the detach delay', () => {
  test('a zone that is left detaches after 3 s of game time, and stays loaded as a neighbour', async () => {
    const { world, observer } = await settledWorld(gridOfZones(5), middleOf(1));
    moveInto(observer, 2);
    await pass(world, 2999);
    expect(idsIn(world, 'attached')).toEqual(['1,0', '2,0']);
    expect(idsIn(world, 'loaded')).toEqual(['0,0', '3,0']);
    await pass(world, 1);
    expect(idsIn(world, 'attached')).toEqual(['2,0']);
    expect(idsIn(world, 'loaded')).toEqual(['1,0', '3,0']);
  });

  test('counts from the last exit, and a zone inside it is never freed', async () => {
    const { world, observer, log } = await settledWorld(gridOfZones(9), middleOf(0));
    for (const column of [8, 0, 8]) {
      moveInto(observer, column);
      await pass(world, 2000);
    }
    expect(log).not.toContain('detached 0,0');
    await pass(world, 1000);
    expect(log.filter((line) => /^(det|unl).* 0,0/.test(line))).toEqual([
      'detached 0,0',
      'unloading 0,0',
      'unloaded 0,0',
    ]);
  });

  test('walking back and forth over a border does no work', async () => {
    const { world, observer, source, log } = await settledWorld(gridOfZones(6), middleOf(2));
    moveInto(observer, 3);
    await pass(world, 100);
    const requests = source.requests.length;
    log.length = 0;
    for (let crossing = 0; crossing < 20; crossing++) {
      moveInto(observer, 2 + (crossing % 2));
      await pass(world, 1000);
    }
    expect(source.requests).toHaveLength(requests);
    expect(log.filter((line) => !/^(entered|exited)/.test(line))).toEqual([]);
  });

  test('settled() lets no game time pass', async () => {
    const { world, observer } = await settledWorld(gridOfZones(9), middleOf(0));
    moveInto(observer, 8);
    await world.settled();
    expect(world.timeMs).toBe(0);
    expect(idsIn(world, 'attached')).toEqual(['0,0', '8,0']);
  });
});

describe('triggers', () => {
  const box = (x, y, width, height) => ({ x, y, width, height });

  test('drawn triggers replace the bounds once the zone has loaded', async () => {
    const zones = gridOfZones(3, 1, (id) => ({
      triggers: id === '1,0' ? [box(-60, 0, 20, 100)] : [],
    }));
    const { world } = await settledWorld(zones, middleOf(0));
    expect(world.zones.get('1,0').triggers).toEqual([box(40, 0, 20, 100)]);
    expect(idsIn(world, 'attached')).toEqual(['0,0', '1,0']);
    expect(idsIn(world, 'loaded')).toEqual([]);
  });

  test('a concave polygon triggers by its outline, not by its box', async () => {
    const corners = [0, 0, 100, 0, 100, 20, 20, 20, 20, 100, 0, 100];
    const points = [0, 2, 4, 6, 8, 10].map((at) => ({ x: corners[at], y: corners[at + 1] }));
    const zones = gridOfZones(2, 1, (id) => ({
      triggers: id === '1,0' ? [polygonArea(points)] : [],
    }));
    const { world, observer, log } = await settledWorld(zones, middleOf(0));
    observer.moveTo(120, 20);
    await pass(world, 1);
    expect(log).toEqual(['exited 0,0']);
    observer.moveTo(119, 20);
    await pass(world, 1);
    expect(log).toContain('entered 1,0');
  });

  test('a new observer outside every trigger gets the zone under it', async () => {
    const zones = gridOfZones(1, 1, () => ({ triggers: [box(0, 0, 5, 5)] }));
    const policy = seamless({ detachDelayMs: 0 });
    const { world, observer } = await settledWorld(zones, middleOf(0), { policy });
    observer.dispose();
    await world.settled();
    expect(idsIn(world, 'attached')).toEqual([]);
    world.observe(middleOf(0));
    await world.settled();
    expect(idsIn(world, 'attached')).toEqual(['0,0']);
  });

  test('a stale size is corrected, and a zone that only seemed to be here never attaches', async () => {
    const zones = gridOfZones(4, 1, (id) => (id === '0,0' ? { stated: { width: 400 } } : {}));
    const source = fakeSource(zones);
    const { world, log } = await openTestWorld({ source });
    world.observe(middleOf(3));
    await world.settled();
    expect(world.zones.get('0,0').bounds).toEqual(box(0, 0, 100, 100));
    expect(log).not.toContain('attached 0,0');
    expect(idsIn(world, 'unloaded')).toEqual(['0,0', '1,0']);
  });
});

describe('options', () => {
  test.each([
    [0, []],
    [2, ['2,0', '3,0', '5,0', '6,0']],
  ])('neighbourDepth %i', async (neighbourDepth, loaded) => {
    const policy = seamless({ neighbourDepth });
    const { world } = await settledWorld(gridOfZones(9), middleOf(4), { policy });
    expect(idsIn(world, 'loaded')).toEqual(loaded);
  });

  test('a margin attaches zones that the observer has not entered', async () => {
    const policy = seamless({ margin: 50 });
    const { world, log } = await openTestWorld({ source: fakeSource(gridOfZones(9)), policy });
    world.observe(middleOf(4));
    await world.settled();
    expect(idsIn(world, 'attached')).toEqual(['3,0', '4,0', '5,0']);
    expect(log.filter((line) => line.startsWith('entered'))).toEqual(['entered 4,0']);
  });

  test('look-ahead attaches the zone ahead while moving, and lets go after a stop', async () => {
    const policy = seamless({ lookAheadMs: 1000, detachDelayMs: 0 });
    const { world, observer } = await settledWorld(gridOfZones(9), middleOf(4), { policy });
    observer.moveTo(observer.x + 6, observer.y);
    await pass(world, 100);
    expect(idsIn(world, 'attached')).toEqual(['4,0', '5,0']);
    await pass(world, 300);
    expect(idsIn(world, 'attached')).toEqual(['4,0']);
  });

  test('look-ahead takes a teleport for no more than one zone of travel', async () => {
    const policy = seamless({ lookAheadMs: 1000, detachDelayMs: 0 });
    const { world, observer } = await settledWorld(gridOfZones(50), middleOf(0), { policy });
    moveInto(observer, 10);
    await pass(world, 16);
    expect(idsIn(world, 'attached')).toEqual(['10,0', '11,0']);
  });

  test('a pinned zone keeps its state until every pin is gone', async () => {
    const { world } = await settledWorld(gridOfZones(9), middleOf(0));
    const zone = world.zones.get('8,0');
    const unpins = [zone.pin('attached'), zone.pin()];
    for (const state of ['attached', 'loaded', 'unloaded']) {
      await world.settled();
      expect(zone.state).toBe(state);
      unpins.shift()?.();
    }
  });

  test('a place is ready when every zone under it is attached', async () => {
    const { world } = await settledWorld(gridOfZones(3), middleOf(0));
    expect(world.isReady({ x: 99, y: 5 })).toBe(true);
    expect(world.isReady({ x: 99, y: 5, width: 2, height: 2 })).toBe(false);
  });

  test('each source or space can have its own policy, and a name prefixes ids', async () => {
    const source = ['land', 'cave'].map((name) => fakeSource(gridOfZones(2), { name }));
    const policy = { cave: seamless({ neighbourDepth: 0 }) };
    const { world } = await openTestWorld({ source, policy });
    world.observe(middleOf(0));
    world.observe({ ...middleOf(0), space: 'cave' });
    await world.settled();
    expect(idsIn(world, 'attached')).toEqual(['land/0,0', 'cave/0,0']);
    expect(idsIn(world, 'loaded')).toEqual(['land/1,0']);
  });
});

describe('mistakes', () => {
  test('ids that collide are an error at opening, and the sources are closed', async () => {
    const source = [fakeSource(gridOfZones(1)), fakeSource(gridOfZones(1))];
    await expect(openWorld({ source })).rejects.toMatchObject({ code: 'duplicate-id' });
    expect(source.map(({ isDisposed }) => isDisposed)).toEqual([true, true]);
  });

  test('a policy under a name that nothing has is an error that lists the names', async () => {
    const opening = openWorld({ source: fakeSource(gridOfZones(1)), policy: { cav: seamless() } });
    await expect(opening).rejects.toThrow('"cav" names no source or space; there are "main"');
  });

  test('numbers that are not numbers are refused where they enter', async () => {
    const { world, observer } = await settledWorld(gridOfZones(1), middleOf(0));
    expect(() => observer.moveTo(Number.NaN, 0)).toThrow('finite numbers');
    expect(() => world.observe({ x: 0, y: 0 })).toThrow('a size needs');
    expect(() => world.observe({ ...middleOf(0), space: 'sky' })).toThrow('"sky"');
    expect(() => world.update(undefined)).toThrow('milliseconds');
    expect(() => seamless({ margin: -1 })).toThrow('margin');
  });
});
