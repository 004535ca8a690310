import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openWorld } from '../../../src/node.ts';
import { atlasLoader } from '../../../src/sources/atlas/index.ts';
import { ldtk } from '../../../src/sources/ldtk/node.ts';
import { folderWith } from '../../support/folder.js';
import { level, project } from '../../support/ldtk.js';

const part = (name, other) => ({
  frames: { [name]: { frame: { x: 0, y: 0, w: 1, h: 1 } } },
  meta: { image: `${name}.png`, related_multi_packs: [`${other}.json`] },
});

async function assetsAmong(files) {
  const folder = folderWith({ 'world.ldtk': project({ levels: [level('A')] }), ...files });
  const world = await openWorld({ source: ldtk(join(folder, 'world.ldtk')), cacheBytes: 1 });
  onTestFinished(() => world.dispose());
  world.on('overBudget', () => {});
  return { world, assets: world.assets, pathOf: (name) => join(folder, name) };
}

test('files of a multipack that name each other load at once, and are let go', async () => {
  const { world, assets, pathOf } = await assetsAmong({
    'a.json': part('a', 'b'),
    'b.json': part('b', 'a'),
  });
  const leases = ['a.json', 'b.json'].map((name) => assets.lease(pathOf(name), atlasLoader));
  for (const { frames, images } of await Promise.all(leases.map((lease) => lease.ready))) {
    expect([...frames.keys()].sort()).toEqual(['a', 'b']);
    expect([...images.values()]).toEqual([undefined, undefined]);
  }
  for (const lease of leases) lease.release();
  world.update(0);
  expect(assets.list().flatMap((asset) => asset.holders)).toEqual([]);
});

test('once registered, the loader takes files that end in .atlas', async () => {
  const { assets, pathOf } = await assetsAmong({ 'HERO.ATLAS': 'a.png\nhero\nbounds:0,0,1,1' });
  assets.register(atlasLoader);
  expect([...(await assets.lease(pathOf('HERO.ATLAS')).ready).frames.keys()]).toEqual(['hero']);
});

test('a missing file of a multipack is named', async () => {
  const { assets, pathOf } = await assetsAmong({ 'a.json': part('a', 'b') });
  const refusal = { code: 'missing-file', file: expect.stringMatching(/\/b\.json$/) };
  await expect(assets.lease(pathOf('a.json'), atlasLoader).ready).rejects.toMatchObject(refusal);
});
