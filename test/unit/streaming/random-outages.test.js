import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RetrySchedule } from '../../../src/base/retry-schedule.ts';
import { packZone } from '../../../src/content/packed-zone.ts';
import { openWorld, ZonekitError } from '../../../src/node.ts';
import {
  contentOf,
  fakeSource,
  gridOfZones,
  keepSettling,
  ZONE_SIZE,
} from '../../support/fake-source.js';

const COUNT = 8;
const HALVES = [0, ZONE_SIZE / 2].map((x) => ({
  x,
  y: 0,
  width: ZONE_SIZE / 2,
  height: ZONE_SIZE,
}));

/** Zones of two pages each. A file that `network.stalls` has fails after that many milliseconds. */
function sourceOn(network, zones) {
  async function zone({ file }) {
    const stallMs = network.stalls.get(file);
    if (stallMs !== undefined) {
      await new Promise((resolve) => setTimeout(resolve, stallMs));
      throw new ZonekitError({ code: 'network', reason: 'stalled', transient: true });
    }
    if (!file.endsWith('.map')) return packZone(contentOf({ chunks: 0 }));
    const pages = HALVES.map((bounds, half) => ({ file: `${file}.${half}`, bounds }));
    return packZone({ ...contentOf({ chunks: 0 }), pages });
  }
  return { open: () => ({ ...fakeSource(zones).open(), zone }) };
}

async function openGame(frameBudgetMs) {
  const network = { stalls: new Map() };
  const source = sourceOn(network, gridOfZones(COUNT));
  const world = await openWorld({ source, frameBudgetMs, cacheBytes: 0 });
  const errors = [];
  world.on('error', (error) => error.code === 'network' || errors.push(error));
  world.on('failed', () => {});
  const camera = world.observe({ id: 'camera', x: 5, y: 5, width: 5, height: 5 });
  const island = sourceOn(network, [{ id: 'island', x: 0, y: ZONE_SIZE }]);
  const islandEntries = await island.open().index();
  const zones = [...world.zones.values()];
  return { world, camera, network, errors, zones, island, islandEntries, unpins: [] };
}

async function play({ world }, frames, ms) {
  for (let frame = 0; frame < frames; frame++) {
    world.update(ms);
    await vi.advanceTimersByTimeAsync(ms);
  }
}

const zoneOf = ({ zones }, roll) => zones[roll % COUNT];

const ACTIONS = {
  cutZone: (game, roll) => game.network.stalls.set(zoneOf(game, roll).file, roll % 3000),
  cutPages({ network, zones }, roll) {
    for (const { file } of zones) network.stalls.set(`${file}.${roll % 2}`, roll % 3000);
  },
  cutIsland: ({ network, islandEntries }, roll) =>
    network.stalls.set(islandEntries[0].file, roll % 3000),
  mend: ({ network: { stalls } }, roll) => stalls.delete([...stalls.keys()][roll % stalls.size]),
  wait: (game, roll) => play(game, roll % 20, 1000),
  cross: ({ camera }) => camera.moveTo(camera.x < 50 ? 90 : 5, 5),
  jump: ({ camera }, roll) => camera.moveTo(roll % (COUNT * ZONE_SIZE - 5), 5),
  travel: (game, roll) => game.camera.travel(zoneOf(game, roll).id),
  pin: (game, roll) => game.unpins.push(zoneOf(game, roll).pin()),
  unpin: ({ unpins }) => unpins.shift()?.(),
  reload: (game, roll) => zoneOf(game, roll).reload(),
  refresh: ({ world }) => world.refresh(['https://game.test/land.tsx']),
  restore: ({ world }) => void world.restore(world.snapshot()),
  settle: ({ world }) => void world.settled(),
  addOrRemove(game) {
    const island = game.added?.zones[0];
    if (island && !island.isRemoved) game.added.remove();
    else if (!island || (island.state === 'unloaded' && /idle|failed/.test(island.status)))
      game.added = game.world.addZones(game.island, game.islandEntries);
  },
};

/** What the schedule has been told of, and not told to forget. */
function watchSchedule() {
  const subjects = new Set();
  const { noteFailure, forget } = RetrySchedule.prototype;
  onTestFinished(() => void Object.assign(RetrySchedule.prototype, { noteFailure, forget }));
  Object.assign(RetrySchedule.prototype, {
    noteFailure(subject, ...rest) {
      subjects.add(subject);
      noteFailure.call(this, subject, ...rest);
    },
    forget(subject) {
      subjects.delete(subject);
      forget.call(this, subject);
    },
  });
  return subjects;
}

test('whatever the game does in an outage, all that is wanted loads after it', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const scheduled = watchSchedule();
  const kind = fc.constantFrom(...Object.keys(ACTIONS), 'wait', 'wait', 'wait', 'cross');
  const actions = fc.array(fc.tuple(kind, fc.nat()), { minLength: 40, maxLength: 80 });

  async function check(actions, frameBudgetMs) {
    const game = await openGame(frameBudgetMs);
    const { world, camera, network, errors } = game;
    for (const [kind, roll] of actions) {
      await ACTIONS[kind](game, roll);
      await play(game, 1, 100);
    }
    await play(game, 5, 3000);
    network.stalls.clear();
    // Keeps the tries in rounds, where one that never ended would stop all others.
    keepSettling(world);
    await play(game, 12, 5000);

    expect([...scheduled]).toEqual([]);
    expect([world.isReady(camera), world.stats.queue, errors]).toEqual([true, [], []]);
    world.dispose();
  }
  // A budget of nothing runs one slice a frame, which stops loads at every possible point.
  const budgets = fc.constantFrom(0, Infinity);
  await fc.assert(fc.asyncProperty(actions, budgets, check), { seed: 1, numRuns: 40 });
});
