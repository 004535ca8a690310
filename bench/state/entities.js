// What a zone of 10,000 entities costs each frame as it loads and unloads.
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { openWorld } from 'zonekit';
import { tiled } from 'zonekit/tiled';
import { median, percentile } from '../statistics.js';
import { Health, mapOfOrcs, PREFABS, withWorld } from './worlds.js';

const ENTITIES = 10_000;
const BUDGET_MS = 2;
const WARM_UP_CYCLES = 2;
const CYCLES = 20;

export function entities() {
  return withWorld(1, mapOfOrcs(ENTITIES), async (folder) => {
    const world = await openWorld({ source: tiled(join(folder, 'land.world')), prefabs: PREFABS });
    const cycles = [];
    while (cycles.length < WARM_UP_CYCLES + CYCLES) cycles.push(await loadAndUnload(world));
    world.dispose();
    const measured = cycles.slice(WARM_UP_CYCLES);
    const frames = (phase) => median(measured.map((cycle) => cycle[phase].length));
    return {
      notes: [
        `${ENTITIES} entities of two components, a tenth of them changed. ` +
          `Loading takes ${frames('loading')} updates, and unloading ${frames('unloading')}.`,
      ],
      baseline: 'the budget',
      measures: ['loading', 'unloading'].flatMap((phase) => measuresOf(phase, measured)),
    };
  });
}

function measuresOf(phase, cycles) {
  const costs = cycles.flatMap((cycle) => cycle[phase]);
  const against = (ms) => ({ zonekit: ms, budget: BUDGET_MS });
  return [
    {
      name: `ms an update, ${phase}: median`,
      figures: against(median(costs)),
      target: [1, 1],
    },
    { name: '95th percentile', figures: against(percentile(costs, 95)) },
    { name: 'worst', figures: against(Math.max(...costs)) },
  ];
}

async function loadAndUnload(world) {
  const [zone] = world.zones.values();
  const unpin = zone.pin('attached');
  const loading = await updatesUntil(world, () => zone.state === 'attached');
  const orcs = world.query(Health);
  if (orcs.length !== ENTITIES) throw new Error(`${orcs.length} entities were loaded`);
  for (let index = 0; index < ENTITIES; index += 10) orcs[index].get(Health).hp--;
  unpin();
  const unloading = await updatesUntil(
    world,
    () => zone.state === 'unloaded' && zone.status === 'idle',
  );
  return { loading, unloading };
}

/** The cost of each update that had work to do. Those that only wait for the file would flatter. */
async function updatesUntil(world, isDone) {
  const costs = [];
  do {
    await setImmediate();
    const isWaiting = world.assets.list().some(({ status }) => status === 'loading');
    world.update(16);
    if (!isWaiting) costs.push(world.stats.updateMs);
  } while (!isDone());
  return costs;
}
