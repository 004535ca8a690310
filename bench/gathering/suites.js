// What gatherers cost while nobody looks.
import { mean, median, percentile } from '../statistics.js';
import {
  GATHERERS_A_ZONE,
  NODES_A_ZONE,
  startAndLeave,
  WALL_SHARE,
  withColonies,
} from './colonies.js';

const FRAME_MS = 1000 / 60;
const FRAMES = 3600;
const ALLOWED_MS = 1;
const MINUTE = 60_000;

/** Trees and stones as they are by default, so each trip is to another. They regrow, to keep all busy. */
const configAt = (slowness) => ({
  nodes: { Tree: { regrowMs: 5000 * slowness }, Stone: { regrowMs: 5000 * slowness } },
  gatherers: { Worker: { intervalMs: 2500 * slowness, speed: 3 / slowness } },
});
const RICH = { nodes: { Tree: { amounts: { wood: 500 } }, Stone: { amounts: { stone: 500 } } } };
/** Most are idle, and every tree that regrows is wanted by many. */
const SCARCE = {
  nodes: { Tree: { amounts: { wood: 2 }, regrowMs: 25_000 }, Stone: { amounts: {} } },
  gatherers: { Worker: { speed: 12 } },
};

export function gatherers() {
  return withColonies(10, async (file) => {
    const runs = { 'nodes of 3 and 6': configAt(1), 'nodes of 500': RICH, 'too few nodes': SCARCE };
    const notes = [
      `100 unloaded zones, each with a base, ${GATHERERS_A_ZONE} gatherers, ${NODES_A_ZONE} solid nodes ` +
        `and ${100 * WALL_SHARE}% walls. ${FRAMES} frames, from the first. Times are the process's CPU time.`,
    ];
    const measures = [];
    for (const [name, config] of Object.entries(runs)) {
      const { costs, note } = await playUnseen(file, config);
      const against = (ms) => ({ zonekit: ms, allowed: ALLOWED_MS });
      notes.push(`With ${name}: ${note}`);
      measures.push(
        { name: `ms a frame, ${name}: mean`, figures: against(mean(costs)), target: [1, 1] },
        { name: '99th percentile', figures: against(percentile(costs, 99)) },
      );
    }
    return { notes, baseline: 'what is allowed', measures };
  });
}

async function playUnseen(file, config) {
  const { world, work, tally } = await startAndLeave(file, config);
  const costs = Array.from({ length: FRAMES }, () => {
    const start = cpuMs();
    world.update(FRAME_MS);
    return cpuMs() - start;
  });
  if (work.progress < 1) throw new Error('the simulation did not keep up');
  const busy = [...work.gatherers()].filter(({ state }) => state !== 'idle').length;
  world.dispose();
  return { costs, note: `${tally.harvests} harvests, and ${busy} gatherers busy at the end.` };
}

export function catchingUp() {
  return withColonies(2, async (file) => {
    const trials = { plain: [10, 1], slow: [10_000, 1000], long: [100, 1] };
    const results = { plain: [], slow: [], long: [] };
    for (let round = 0; round < 3; round++) {
      for (const [name, [minutes, slowness]] of Object.entries(trials)) {
        results[name].push(await catchUp(file, minutes * MINUTE, slowness));
      }
    }
    const of = (name, field) => median(results[name].map((result) => result[field]));
    const row = (name, measure) => ({ 'this run': measure(name), '10 minutes': measure('plain') });
    const whole = (name) => of(name, 'ms');
    const each = (name) => (1000 * of(name, 'ms')) / of(name, 'harvests');
    return {
      notes: [
        `${4 * GATHERERS_A_ZONE} gatherers. In 10 minutes they make ${of('plain', 'harvests')} harvests, ` +
          `in 100 minutes ${of('long', 'harvests')}, and in a week at a thousandth of the pace ` +
          `${of('slow', 'harvests')}. The 100 minutes take ${of('long', 'frames')} updates.`,
      ],
      baseline: '10 minutes',
      measures: [
        {
          name: 'ms for 1,000 times as long, as many events',
          figures: row('slow', whole),
          target: [1.5, 1],
        },
        {
          name: 'µs a harvest, for 10 times the events',
          figures: row('long', each),
          target: [1.5, 1],
        },
        {
          name: 'ms an update: 99th percentile',
          figures: row('long', (name) => of(name, 'longMs')),
        },
      ],
    };
  });
}

async function catchUp(file, awayMs, slowness) {
  const { world, work, tally } = await startAndLeave(file, configAt(slowness));
  const costs = [];
  work.advance(awayMs);
  while (work.progress < 1) {
    const start = cpuMs();
    world.update(0);
    costs.push(cpuMs() - start);
  }
  world.dispose();
  const ms = costs.reduce((sum, cost) => sum + cost, 0);
  return { ms, harvests: tally.harvests, frames: costs.length, longMs: percentile(costs, 99) };
}

/** Unlike the clock, it leaves out what else the machine is doing. */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
