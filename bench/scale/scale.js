// What the size of a world costs.
import { setImmediate } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { openWorld } from 'zonekit';
import { baked } from 'zonekit/baked';
import { median } from '../statistics.js';
import { inBrowser } from './browser.js';
import { mowing } from './routes.js';

const LARGE = 100_000;
const SMALL = 100;
const SIZES = [LARGE, SMALL];
const CROSSINGS = 300;
const STEADY_UPDATES = 100;
const OPENINGS = 7;
const INDEX_BYTES_A_ZONE = 40;

const bySize = (figureOf) =>
  Object.fromEntries(
    SIZES.map((zones) => [`${zones.toLocaleString('en')} zones`, figureOf(zones)]),
  );

export function scale() {
  return inBrowser({ sizes: SIZES }, async ({ server, enter }) => {
    const openings = await timeOpenings(enter);
    const walks = await timeWalks(server.url);
    const bytes = gzipSync(server.indexOf(LARGE)).length / LARGE;
    const verdict = bytes <= INDEX_BYTES_A_ZONE ? 'met' : 'MISSED';
    const medians = (name) => bySize((zones) => median(walks.get(zones)[name]));
    return {
      notes: [
        `The index takes ${bytes.toFixed(1)} bytes a zone, gzipped (${INDEX_BYTES_A_ZONE}: ${verdict}).`,
      ],
      baseline: 'the small world',
      measures: [
        { name: 'µs an update', figures: medians('steadyUs'), target: [1.5, 1] },
        { name: 'ms a border crossing', figures: medians('crossingMs'), target: [1.5, 1] },
        {
          name: 'ms to the first frame',
          figures: bySize((zones) => median(openings.get(zones))),
          target: [2, 1],
        },
      ],
    };
  });
}

async function timeOpenings(enter) {
  const times = new Map(SIZES.map((zones) => [zones, []]));
  for (let round = 0; round < OPENINGS; round++) {
    for (const zones of SIZES) {
      const { page, call } = await enter();
      times.get(zones).push(await call('openBaked', `${zones}`, mowing(zones, 1)[0]));
      await page.close();
    }
  }
  return times;
}

/** Headless, the two worlds in turn. In the large one, every crossing is onto new ground. */
async function timeWalks(url) {
  const walks = new Map();
  for (const zones of SIZES) {
    const world = await openWorld({ source: baked(`${url}${zones}`) });
    const route = mowing(zones, CROSSINGS);
    const observer = world.observe({ ...route[0], width: 960, height: 540 });
    walks.set(zones, { world, observer, route, steadyUs: [], crossingMs: [] });
  }
  for (let step = 0; step < CROSSINGS; step++) {
    for (const { world, observer, route, steadyUs, crossingMs } of walks.values()) {
      crossingMs.push(await timeCrossing(world, observer, route[step]));
      steadyUs.push(timeSteadyUpdate(world, observer));
    }
  }
  for (const { world } of walks.values()) world.dispose();
  return walks;
}

/** All the updates that unload three zones and load three. None runs while a file is awaited. */
async function timeCrossing(world, observer, { x, y }) {
  observer.moveTo(x, y);
  let spentMs = 0;
  do {
    world.update(10_000);
    spentMs += world.stats.updateMs;
    do await setImmediate();
    while (world.assets.list().some(({ status }) => status === 'loading'));
  } while (world.stats.queue.length > 0);
  return spentMs;
}

function timeSteadyUpdate(world, observer) {
  const { x, y } = observer;
  const start = performance.now();
  for (let count = 0; count < STEADY_UPDATES; count++) {
    observer.moveTo(x + (count % 20), y + (count % 20));
    world.update(16);
  }
  return ((performance.now() - start) / STEADY_UPDATES) * 1000;
}
