// A server's load: many observers that move through one headless world.
import { setTimeout } from 'node:timers/promises';
import { openWorld } from 'zonekit';
import { baked } from 'zonekit/baked';
import { mean, percentile } from '../statistics.js';
import { serveWorlds, sideOf, ZONE_SIZE } from './server.js';

const ZONES = 10_000;
const OBSERVERS = 1000;
const WARM_UP_UPDATES = 300;
const UPDATES = 1200;
const FRAME_MS = 1000 / 60;
/** Six tiles a second: a brisk walk. */
const PIXELS_A_FRAME = 96 / 60;
const TARGET_MS = 2;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export async function crowd() {
  const server = await serveWorlds([ZONES]);
  const url = `${server.url}${ZONES}`;
  const alone = await walk(url, { hasPlayers: false });
  const withPlayers = await walk(url, { hasPlayers: true });
  server.close();

  const against = (ms) => ({ zonekit: ms, target: TARGET_MS });
  return {
    notes: [
      `${OBSERVERS} observers in ${ZONES} zones, for ${UPDATES} updates.`,
      `Alone: ${alone.note}`,
      `With players: ${withPlayers.note}`,
    ],
    baseline: 'the target',
    measures: [
      { name: 'ms an update: mean', figures: against(mean(alone.costs)), target: [1, 1] },
      { name: '95th percentile', figures: against(percentile(alone.costs, 95)) },
      { name: 'with a player each: mean', figures: against(mean(withPlayers.costs)) },
      { name: '95th percentile', figures: against(percentile(withPlayers.costs, 95)) },
    ],
  };
}

async function walk(url, { hasPlayers }) {
  const world = await openWorld({ source: baked(url) });
  const walkers = Array.from({ length: OBSERVERS }, (_, index) => walkerOf(world, index));
  if (hasPlayers) for (const { observer } of walkers) givePlayer(world, observer);
  await world.settled();
  let loads = 0;
  const costs = [];
  for (let frame = -WARM_UP_UPDATES; frame < UPDATES; frame++) {
    if (frame === 0) world.on('loaded', () => loads++);
    for (const { observer, dx, dy } of walkers) {
      observer.moveTo(observer.x + dx, observer.y + dy);
      if (hasPlayers) observer.player.moveTo(observer.x, observer.y);
    }
    world.update(FRAME_MS);
    if (frame >= 0) costs.push(world.stats.updateMs);
    await setTimeout(FRAME_MS - world.stats.updateMs);
  }
  const resident = [...world.zones.values()].filter(({ state }) => state !== 'unloaded').length;
  const waiting = world.stats.queue.length;
  world.dispose();
  const note = `${loads} zones loaded; at the end ${resident} were in memory and ${waiting} on their way.`;
  return { costs, note };
}

function givePlayer(world, observer) {
  observer.player = world.spawn('Player', { x: observer.x, y: observer.y, width: 16, height: 16 });
}

/** Spread evenly over the world, each with a heading of its own. */
function walkerOf(world, index) {
  const side = (sideOf(ZONES) - 1) * ZONE_SIZE;
  const x = ((index * GOLDEN_RATIO) % 1) * side;
  const y = (index / OBSERVERS) * side;
  const observer = world.observe({ x, y, width: 960, height: 540 });
  return { observer, dx: Math.cos(index) * PIXELS_A_FRAME, dy: Math.sin(index) * PIXELS_A_FRAME };
}
