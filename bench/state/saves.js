// What saving one changed zone costs, after few and after many zones have been changed.
import { join } from 'node:path';
import { openWorld, seamless } from 'zonekit';
import { openSaves } from 'zonekit/saves';
import { tiled } from 'zonekit/tiled';
import { mean, median } from '../statistics.js';
import { Health, mapOfOrcs, PREFABS, withWorld, ZONE_SIZE } from './worlds.js';

const [FEW, MANY] = [100, 10_000];
const SAVES = 1200;

export function saves() {
  return withWorld(MANY, mapOfOrcs(3), async (folder) => {
    const games = [await gameAfter(FEW, folder), await gameAfter(MANY, folder)];
    const costs = games.map(() => []);
    for (let round = 0; round < SAVES; round++) {
      for (const [index, game] of games.entries()) costs[index].push(await game.changeAndSave());
    }
    for (const { world } of games) world.dispose();
    const figures = (summarise) => ({
      [`${MANY} zones`]: summarise(costs[1]),
      [`${FEW} zones`]: summarise(costs[0]),
    });
    return {
      notes: [
        `${SAVES} saves of each, in turn, to files. The mean takes in the rare save that is whole.`,
      ],
      baseline: `${FEW} zones`,
      measures: [
        { name: 'ms to save one changed zone: median', figures: figures(median), target: [2, 1] },
        { name: 'mean', figures: figures(mean), target: [2, 1] },
        { name: 'worst', figures: figures((values) => Math.max(...values)) },
      ],
    };
  });
}

/** A game that has visited so many zones, changed each, and saved. */
async function gameAfter(zones, folder) {
  const source = tiled(join(folder, 'land.world'));
  const world = await openWorld({
    source,
    prefabs: PREFABS,
    policy: seamless({ detachDelayMs: 0 }),
  });
  const camera = world.observe({ x: 0, y: 0, width: 9, height: 9, id: 'camera' });
  const wound = () => world.query(Health)[0].get(Health).hp--;
  for (let zone = 0; zone < zones; zone++) {
    camera.moveTo(2 * zone * ZONE_SIZE, 0);
    await world.settled();
    wound();
  }
  const slots = await openSaves(join(folder, `saves-${zones}`));
  await slots.save('one', world);
  const saved = Object.keys((await slots.load('one')).snapshot.zones).length;
  if (saved !== zones) throw new Error(`${saved} zones were saved, not ${zones}`);

  async function changeAndSave() {
    wound();
    const start = performance.now();
    await slots.save('one', world);
    return performance.now() - start;
  }
  return { world, changeAndSave };
}
