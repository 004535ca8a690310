import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { touches } from '../../../src/base/geometry.ts';
import { openWorld } from '../../../src/node.ts';
import { ldtk } from '../../../src/sources/ldtk/node.ts';
import { folderWith } from '../../support/folder.js';
import { entity, field, layer, level, project, tile } from '../../support/ldtk.js';

/** A settled world with an observer in its first level. */
async function worldOf(options, sourceOptions) {
  const folder = folderWith({ 'world.ldtk': project(options) });
  const world = await openWorld({ source: ldtk(join(folder, 'world.ldtk'), sourceOptions) });
  onTestFinished(() => world.dispose());
  world.observe({ x: 10, y: 10, width: 4, height: 4 });
  await world.settled();
  return world;
}

const statesIn = (world) => [...world.zones.values()].map((zone) => zone.state);

test('in an old project’s 2x2 block the three others are neighbours, the diagonal too', async () => {
  const levels = [0, 1, 2, 3].map((uid) =>
    level(`L${uid}`, { uid, iid: undefined, worldX: (uid % 2) * 64, worldY: (uid >> 1) * 48 }),
  );
  const world = await worldOf({ jsonVersion: '0.9.3', levels });
  expect(touches(world.zones.get('L0').bounds, world.zones.get('L3').bounds)).toBe(true);
  expect(statesIn(world)).toEqual(['attached', 'loaded', 'loaded', 'loaded']);
});

test('in a linear layout the next level is a neighbour', async () => {
  const levels = [...'ABC'].map((name) => level(name, { worldX: -1, worldY: -1 }));
  const world = await worldOf({ worldLayout: 'LinearHorizontal', levels });
  expect(statesIn(world)).toEqual(['attached', 'loaded', 'unloaded']);
});

test('a level at another depth loads only through a link', async () => {
  const levels = [
    level('Hall', { fieldInstances: [field('links', 'String', 'Attic')] }),
    level('Attic', { worldDepth: 1 }),
    level('Cellar', { worldDepth: -1 }),
  ];
  expect(statesIn(await worldOf({ levels }))).toEqual(['attached', 'loaded', 'unloaded']);
});

test('entities, tiles and values are found at their place in the world', async () => {
  const key = field('key', 'EntityRef', { entityIid: 'iid-Key', levelIid: 'iid-A' });
  const door = entity('Door', { px: [8, 16], fieldInstances: [key] });
  const intGridCsv = [0, 5, ...Array(10).fill(0)];
  const layerInstances = [
    layer('Entities', { entityInstances: [door] }),
    layer('IntGrid', { intGridCsv, autoLayerTiles: [tile(16, 0, 1), tile(14, 2, 9)] }),
  ];
  const levels = [level('A'), level('B', { worldX: 64, layerInstances })];
  const world = await worldOf({ levels }, { name: 'keep' });
  expect(world.entity('keep/iid-Door')).toMatchObject({
    x: 72,
    y: 16,
    props: { key: 'keep/iid-Key' },
  });
  const zone = world.zones.get('keep/B');
  expect([zone.valueAt(88, 8), zone.tileAt(88, 8).id]).toEqual([5, 9]);
});
