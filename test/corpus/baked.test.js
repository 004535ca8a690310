import { join } from 'node:path';
import { expect, test } from 'vitest';
import { baked } from '../../src/sources/baked/node.ts';
import { ldtk } from '../../src/sources/ldtk/node.ts';
import { tiled } from '../../src/sources/tiled/node.ts';
import { bake } from '../../src/tools/bake/bake.ts';
import { render } from '../../src/tools/render/render.ts';
import { corpus, corpusTable } from '../support/corpus.js';
import { openTestWorld } from '../support/fake-source.js';
import { folderWith } from '../support/folder.js';

const worlds = corpusTable('MANIFEST.tsv').filter(
  (row) => /^(tiled|ldtk)/.test(row.format) && row.all_references_present === 'yes',
);

/** All that a game can ask of a world's zones and entities. */
async function zonesOf(source) {
  const { world } = await openTestWorld({ source });
  for (const zone of world.zones.values()) zone.pin();
  await world.settled();
  const describe = ({ id, type, name, bounds, props }) => ({ id, type, name, bounds, props });
  return [...world.zones.values()].map((zone) => {
    const { key, space, triggers, links, state } = zone;
    const entities = [...zone.entities].map(describe);
    return { ...describe(zone), key, space, triggers, links, state, entities };
  });
}

test.each(worlds)('$entry is the same once baked', async ({ entry, format }) => {
  const [path, out] = [join(corpus, entry), folderWith()];
  await bake(path, out);
  const zones = await zonesOf(format.startsWith('ldtk') ? ldtk(path) : tiled(path));
  expect(await zonesOf(baked(out))).toEqual(zones);

  const options = { zone: zones.at(-1).id, background: true };
  const [drawn, drawnBaked] = [await render(path, options), await render(out, options)];
  expect(Buffer.compare(drawnBaked.data, drawn.data)).toBe(0);
});
