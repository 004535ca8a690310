import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { drawCamp, openCamp } from '../../support/camp.js';
import { atlasOf } from '../../support/camp-atlas.js';
import { folderWith } from '../../support/folder.js';
import { serve } from '../../support/server.js';

const NAMES = ['tree_idle', 'tree_damaged', 'tree_destroyed', 'worker_idle', 'worker_walk'];

/** What an entity shows, and for how long, in steps of 100 ms. */
function film(world, id, ms) {
  const shots = [];
  for (let time = 0; time < ms; time += 100) {
    const { name = 'gone', flipX } = world.entity(id)?.animation ?? {};
    const shown = flipX ? `${name} left` : name;
    if (shots.at(-1)?.[0] !== shown) shots.push([shown, 0]);
    shots.at(-1)[1] += 100;
    world.update(100);
  }
  return shots;
}

test('a tree idles, is damaged at each harvest, and falls to the end before it goes', async () => {
  const camp = drawCamp(['BF...t'], { t: { type: 'Tree', wood: 4 } });
  const { world, ids } = await openCamp(camp, { atlas: atlasOf(NAMES) });
  expect(film(world, ids.t[0], 5000)).toEqual([
    ['tree_idle', 1000],
    ['tree_damaged', 300],
    ['tree_idle', 2200],
    ['tree_damaged', 300],
    ['tree_destroyed', 300],
    ['gone', 900],
  ]);
});

test('a gatherer idles, walks and works, as its class or else as a worker', async () => {
  const atlas = atlasOf([...NAMES, 'forager_work']);
  const { world, ids } = await openCamp(drawCamp(['BF...T']), { atlas });
  expect(film(world, ids.F[0], 9000).map(([name]) => name)).toEqual([
    'worker_idle',
    'worker_walk',
    'forager_work',
    'worker_walk left',
    'worker_idle left',
  ]);
});

test('a look that the game gives is shown, and remembered', async () => {
  const camp = drawCamp(['BF.T']);
  const [forager, tree] = [camp.ids.F[0], camp.ids.T[0]];
  const atlas = atlasOf([...NAMES, 'golden_walk', 'golden_idle']);
  const { world, run } = await openCamp(camp, { atlas });
  for (const id of [forager, tree]) world.entity(id).props.look = 'golden';
  await run(100);
  const later = await openCamp(camp, { atlas, world: { restore: world.snapshot() } });
  for (const one of [world, later.world]) {
    const shown = [forager, tree].map((id) => one.entity(id).animation.name);
    expect(shown).toEqual(['golden_walk', 'golden_idle']);
  }
});

test('one who returns finds stumps, and the atlas was not kept meanwhile', async () => {
  const camp = drawCamp(['BF.Tr'], { r: { type: 'Tree', regrowMs: 600_000 } });
  const { world, run, watch } = await openCamp(camp, { atlas: atlasOf([...NAMES, 'tree_stump']) });
  const shown = () =>
    [...world.zones.get('0').entities]
      .filter(({ animation }) => animation?.name.startsWith('tree'))
      .map(({ type, bounds, animation }) => `${type} ${bounds.x} ${animation.name}`);
  await watch();
  await run(60_000);
  expect(world.assets.list().flatMap(({ holders }) => holders)).toEqual([]);
  await watch('0');
  expect(shown()).toEqual(['Tree 64 tree_stump', 'Stump 48 tree_stump']);
  await watch();
  await watch('0');
  expect(shown()).toEqual(['Tree 64 tree_stump', 'Stump 48 tree_stump']);
});

test('stumps that were seen do not change the ids of the gatherers that are hired later', async () => {
  const atlas = atlasOf([...NAMES, 'tree_stump']);
  async function idOfHire(...watched) {
    const { world, run, watch } = await openCamp(drawCamp(['BF.T']), { atlas });
    await watch(...watched);
    await run(20_000, 100);
    return world.spawn('Forager', { x: 8, y: 8 }).id;
  }
  expect(await idOfHire('0')).toBe(await idOfHire());
});

test('an atlas that is missing is reported, and the work goes on', async () => {
  const atlas = join(folderWith(), 'absent.json');
  const { world, work, ids, errors, run } = await openCamp(drawCamp(['BF.T']), { atlas });
  await run(60_000);
  expect(errors.splice(0).map(({ code }) => code)).toEqual(['missing-file']);
  expect([work.stock().wood, world.entity(ids.T[0])]).toEqual([6, undefined]);
});

test('an atlas that an outage kept away is shown once the network is back', async () => {
  let isDown = true;
  const file = readFileSync(atlasOf(NAMES));
  const origin = await serve((_, response) => response.writeHead(isDown ? 503 : 200).end(file));
  const atlas = `${origin}/work.json`;
  const { world, ids, errors, run } = await openCamp(drawCamp(['BF']), { atlas });
  expect(errors.splice(0).map(({ code }) => code)).toEqual(['network']);
  expect(world.entity(ids.F[0]).animation).toBeUndefined();
  isDown = false;
  await run(15_000);
  expect(world.entity(ids.F[0]).animation.name).toBe('worker_idle');
});
