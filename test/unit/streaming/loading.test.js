import { afterEach, describe, expect, test, vi } from 'vitest';
import { openWorld, ZonekitError } from '../../../src/node.ts';
import {
  blindView,
  fakeSource,
  frames,
  gridOfZones,
  idsIn,
  middleOf,
  moveInto,
  openTestWorld,
} from '../../support/fake-source.js';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A settled world whose next requests wait for the test. */
async function gatedWorld(zones, box, options) {
  const source = fakeSource(zones);
  const opened = await openTestWorld({ source, ...options });
  const observer = opened.world.observe(box);
  await opened.world.settled();
  source.gated = true;
  source.requests.length = opened.log.length = 0;
  return { ...opened, source, observer };
}

const holdersOf = (world) => new Set(world.assets.list().flatMap((asset) => asset.holders));

describe('order', () => {
  test('the world changes only inside update()', async () => {
    const { world, source, observer } = await gatedWorld(gridOfZones(9), middleOf(0));
    moveInto(observer, 5);
    expect(source.requests).toEqual([]);
    world.update(0);
    await frames(world);
    source.last('5,0').finish();
    await new Promise(setImmediate);
    expect(world.zones.get('5,0').state).toBe('unloaded');
    await frames(world);
    expect(world.zones.get('5,0').state).toBe('attached');
  });

  test('an observer that enters a loaded zone while slow downloads run has it at once', async () => {
    const { world, source, observer } = await gatedWorld(gridOfZones(9, 3), middleOf(0, 1));
    world.observe(middleOf(7, 1));
    await frames(world);
    expect(source.pending()).toHaveLength(6);
    moveInto(observer, 1, 1);
    world.update(16);
    expect(world.zones.get('1,1').state).toBe('attached');
  });

  test('slow neighbours do not hold up the download of a zone that is stood in', async () => {
    const { world, source } = await gatedWorld(gridOfZones(20, 3), middleOf(0, 1));
    world.observe(middleOf(7, 1));
    await frames(world);
    world.observe(middleOf(15, 1));
    await frames(world);
    expect(source.requested().at(-1)).toBe('15,1');
  });

  test('a crossing loads three neighbours within the frame budget, the one ahead first', async () => {
    let now = 0;
    const slow = {
      *prepare() {
        for (let slice = 0; slice < 10; slice++) {
          now += 0.5;
          yield;
        }
      },
    };
    const { world, source, observer, log } = await gatedWorld(gridOfZones(5, 3), middleOf(1, 1), {
      plugins: [slow],
    });
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    moveInto(observer, 2, 1);
    world.update(16);
    expect(source.requested()).toEqual(['3,1', '3,0', '3,2']);
    for (const request of source.pending().reverse()) request.finish();

    const costs = [];
    while (world.stats.queue.length > 0) {
      await new Promise(setImmediate);
      world.update(16);
      costs.push(world.stats.updateMs);
    }
    expect(Math.max(...costs)).toBeLessThanOrEqual(2);
    expect(costs.reduce((sum, ms) => sum + ms)).toBe(3 * 5);
    expect(log.filter((line) => line.startsWith('loaded'))[0]).toBe('loaded 3,1');
    expect(idsIn(world, 'loaded')).toEqual(expect.arrayContaining(['3,0', '3,1', '3,2']));
  });

  test('loads that wait are re-ordered as the observer moves', async () => {
    const source = fakeSource(gridOfZones(3, 3), { gated: true });
    const { world } = await openTestWorld({ source });
    const observer = world.observe({ x: 102, y: 102, width: 1, height: 1 });
    await frames(world);
    const waiting = () => world.stats.queue.slice(6).map((zone) => zone.id);
    expect(waiting()).toEqual(['2,0', '0,2', '2,2']);
    observer.moveTo(197, 197);
    world.update(16);
    source.last('0,0').finish();
    await frames(world);
    expect(source.requested().at(-1)).toBe('2,2');
  });
});

describe('giving up', () => {
  test('a zone that is left while it loads is aborted, never attaches and leaks nothing', async () => {
    const { world, source, observer, log } = await gatedWorld(gridOfZones(9), middleOf(0));
    moveInto(observer, 5);
    await frames(world);
    moveInto(observer, 0);
    await frames(world);
    expect(source.requests.map(({ signal }) => signal.aborted)).toEqual([true, true, true]);
    for (const late of source.requests) late.finish();
    await world.settled();
    expect(log.filter((line) => !/^(entered|exited)/.test(line))).toEqual([]);
    expect(holdersOf(world)).toEqual(new Set(['0,0', '1,0']));
  });

  test('what a half-prepared zone took is given back', async () => {
    const taken = new Set();
    const plugin = {
      *prepare(zone) {
        taken.add(zone.id);
        zone.scope.defer(() => taken.delete(zone.id));
        if (zone.id === '8,0') yield new Promise(() => {});
      },
    };
    const source = fakeSource(gridOfZones(9));
    const { world } = await openTestWorld({ source, plugins: [plugin] });
    const unpin = world.zones.get('8,0').pin();
    await frames(world);
    expect([...taken]).toEqual(['8,0']);
    unpin();
    await world.settled();
    expect([...taken]).toEqual([]);
  });

  test('dispose() closes the source, aborts loads, and ends a settled() that waits', async () => {
    const { world, source, observer, log } = await gatedWorld(gridOfZones(9), middleOf(0));
    moveInto(observer, 5);
    const settled = world.settled();
    await frames(world);
    world.dispose();
    await settled;
    expect(source.isDisposed).toBe(true);
    expect(source.pending()).toEqual([]);
    expect(log).toEqual(expect.arrayContaining(['detached 0,0', 'unloaded 0,0', 'unloaded 1,0']));
    expect(idsIn(world, 'unloaded')).toHaveLength(9);
    expect(world.assets.bytes).toBe(0);
  });

  test('a source that cannot open closes those that were opened before it', async () => {
    const first = fakeSource(gridOfZones(1));
    const second = {
      open() {
        throw new Error('no worker');
      },
    };
    await expect(openTestWorld({ source: [first, second] })).rejects.toThrow('no worker');
    expect(first.isDisposed).toBe(true);
  });

  test('a listener for `disposing` that comes too late is still called, unless it leaves', async () => {
    const { world } = await openTestWorld({ source: fakeSource(gridOfZones(1)) });
    const [late, left] = [vi.fn(), vi.fn()];
    world.dispose();
    world.on('disposing', late);
    world.on('disposing', left)();
    expect(late).not.toHaveBeenCalled();
    await world.settled();
    expect([late.mock.calls.length, left.mock.calls.length]).toEqual([1, 0]);
  });

  test('dispose() is safe inside a listener', async () => {
    const { world } = await openTestWorld({ source: fakeSource(gridOfZones(3)) });
    world.on('loaded', () => world.dispose());
    world.observe(middleOf(1));
    await world.settled();
    expect(idsIn(world, 'unloaded')).toHaveLength(3);
  });
});

describe('faults', () => {
  const fault = (transient) =>
    new ZonekitError({ code: 'network', file: 'https://game.test/x', reason: 'lost', transient });

  test('a zone that fails says which file and why, and the rest plays on', async () => {
    const source = fakeSource(gridOfZones(3), { gated: true });
    const { world, log } = await openTestWorld({ source });
    world.observe(middleOf(1));
    await frames(world);
    source.last('0,0').fail(new Error('bad tile'));
    for (const request of source.pending()) request.finish();
    await world.settled();
    expect(world.zones.get('0,0')).toMatchObject({ state: 'unloaded', status: 'failed' });
    expect(world.zones.get('0,0').error.message).toContain('https://game.test/0,0.map');
    expect(world.zones.get('0,0').error.message).toContain('bad tile');
    expect(idsIn(world, 'attached')).toEqual(['1,0']);

    world.update(600_000);
    await world.settled();
    expect(log.filter((line) => line === 'failed 0,0')).toHaveLength(1);
    source.gated = false;
    world.zones.get('0,0').reload();
    await world.settled();
    expect(world.zones.get('0,0')).toMatchObject({ state: 'loaded', error: undefined });
  });

  test('a trip to a zone that failed earlier asks for it once', async () => {
    const { world, source, observer } = await gatedWorld(gridOfZones(6), middleOf(0));
    const zone = world.zones.get('5,0');
    const unpin = zone.pin();
    await frames(world);
    source.last('5,0').fail(fault(false));
    await world.settled();
    unpin();
    await world.settled();

    source.gated = false;
    source.requests.length = 0;
    observer.travel('5,0');
    await world.settled();
    expect(zone.state).toBe('attached');
    expect(source.requested()).toEqual(['5,0', '4,0']);
  });

  test.each(['beforeUpdate', 'update'])('a view’s %s that throws is reported', async (hook) => {
    const broken = () => {
      throw new Error('broken');
    };
    const view = { ...blindView(), [hook]: broken };
    const { world, errors } = await openTestWorld({ source: fakeSource(gridOfZones(1)), view });
    world.update(16);
    expect(world.timeMs).toBe(16);
    expect(errors.splice(0)).toMatchObject([{ message: expect.stringContaining('broken') }]);
  });

  test('a zone that is tried again while its failed load is undone fails once, and then loads', async () => {
    const log = [];
    const failsOnce = {
      *prepare(zone) {
        if (log.includes('undone')) return;
        zone.scope.defer(() => log.push('undone'));
        zone.scope.defer(() => zone.reload());
        yield;
        throw fault(false);
      },
    };
    const source = fakeSource(gridOfZones(1));
    const { world } = await openTestWorld({ source, plugins: [failsOnce], frameBudgetMs: 0 });
    for (const event of ['failed', 'loaded']) world.on(event, () => log.push(event));
    world.observe(middleOf(0));
    await frames(world, 40);
    expect(log).toEqual(['undone', 'failed', 'loaded']);
  });

  test('a network fault is retried with back-off, and again later once the zone has failed', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const source = fakeSource(gridOfZones(1), { gated: true });
    const { world } = await openTestWorld({ source });
    const zone = world.zones.get('0,0');
    world.observe(middleOf(0));
    await frames(world);
    for (const waitMs of [250, 500, 1000]) {
      source.last('0,0').fail(fault(true));
      await vi.advanceTimersByTimeAsync(waitMs - 1);
      expect(source.pending()).toHaveLength(0);
      await vi.advanceTimersByTimeAsync(1);
      expect(source.pending()).toHaveLength(1);
    }
    source.last('0,0').fail(fault(true));
    await frames(world);
    expect(zone.status).toBe('failed');

    source.gated = false;
    world.update(2000);
    await frames(world);
    expect(zone).toMatchObject({ state: 'attached', status: 'idle', error: undefined });
  });

  test('a retry waits as long as the server asks, up to 15 s', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const source = fakeSource(gridOfZones(1), { gated: true });
    const { world } = await openTestWorld({ source });
    world.observe(middleOf(0));
    await frames(world);
    for (const retryAfterMs of [3000, 3_600_000]) {
      source.last('0,0').fail(new ZonekitError({ ...fault(true).toJSON(), retryAfterMs }));
      await vi.advanceTimersByTimeAsync(Math.min(retryAfterMs, 15_000) - 1);
      expect(source.pending()).toHaveLength(0);
      await vi.advanceTimersByTimeAsync(1);
      expect(source.pending()).toHaveLength(1);
    }
  });

  test('a failure that nobody listens for goes to the console', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const source = fakeSource(gridOfZones(1), { gated: true });
    const world = await openWorld({ source });
    world.observe(middleOf(0));
    await frames(world);
    source.last('0,0').fail(fault(false));
    await world.settled();
    world.dispose();
    expect(logged).toHaveBeenCalledExactlyOnceWith('Zone "0,0" failed.', fault(false));
  });

  test('a listener that throws stops neither the others nor the world, and is reported', async () => {
    const { world, errors } = await openTestWorld({ source: fakeSource(gridOfZones(2)) });
    const heard = [];
    world.on('attached', () => {
      throw new Error('oops');
    });
    world.on('attached', (zone) => heard.push(zone.id));
    world.observe(middleOf(0));
    await world.settled();
    expect(heard).toEqual(['0,0']);
    expect(idsIn(world, 'loaded')).toEqual(['1,0']);
    expect(errors.splice(0)).toEqual([new Error('oops')]);
  });
});

describe('images', () => {
  const SHEET = 'https://game.test/sheet.png';
  const zones = gridOfZones(9, 1, () => ({ images: [SHEET] }));

  test('two zones wait for one texture and one is dropped: the other gets it, from one request', async () => {
    const source = fakeSource(zones, { gated: true });
    const { world } = await openTestWorld({ source, view: blindView() });
    const unpin = world.zones.get('0,0').pin();
    world.zones.get('8,0').pin();
    await frames(world);
    for (const request of source.pending()) request.finish();
    await frames(world);
    unpin();
    await frames(world);
    source.last(SHEET).finish();
    await world.settled();
    expect(idsIn(world, 'loaded')).toEqual(['8,0']);
    expect(source.requested().filter((id) => id === SHEET)).toHaveLength(1);
  });

  test('from A to B to A, a tileset that both use is never destroyed or fetched again', async () => {
    const source = fakeSource(zones);
    const { world } = await openTestWorld({ source, view: blindView() });
    const observer = world.observe(middleOf(0));
    for (const column of [0, 8, 0]) {
      moveInto(observer, column);
      world.update(10_000);
      await world.settled();
    }
    expect(source.images).toEqual([{ url: SHEET, isClosed: false }]);
  });

  test('a zone with hundreds of images asks for them in slices', async () => {
    const images = Array.from({ length: 200 }, (_, index) => `https://game.test/${index}.png`);
    const source = fakeSource([{ id: 'props', x: 0, y: 0, images }]);
    const { world } = await openTestWorld({ source, view: blindView(), frameBudgetMs: 0 });
    world.zones.get('props').pin();
    let most = 0;
    while (source.images.length < images.length) {
      const before = source.requests.length;
      await frames(world, 1);
      most = Math.max(most, source.requests.length - before);
    }
    expect(most).toBe(16);
    await world.settled();
    expect(idsIn(world, 'loaded')).toEqual(['props']);
  });

  test('a headless world loads no images', async () => {
    const source = fakeSource(zones);
    const { world } = await openTestWorld({ source });
    world.observe(middleOf(0));
    await world.settled();
    expect(source.requested()).toEqual(['0,0', '1,0']);
  });

  test('a needed 2 MB zone loads under a 1 MB budget, and the overrun is reported once', async () => {
    const source = fakeSource(gridOfZones(1, 1, () => ({ chunks: 2048 })));
    const { world } = await openTestWorld({ source, cacheBytes: 2 ** 20 });
    const overruns = [];
    world.on('overBudget', (usage) => overruns.push(usage));
    world.observe(middleOf(0));
    await world.settled();
    await frames(world);
    expect(idsIn(world, 'attached')).toEqual(['0,0']);
    expect(overruns).toEqual([{ bytes: world.assets.bytes, budgetBytes: 2 ** 20 }]);
    expect(world.assets.bytes).toBeGreaterThan(2 * 2 ** 20);
  });
});
