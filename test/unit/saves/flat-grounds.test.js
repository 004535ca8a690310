// Maps that reach beyond what their world file states.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { openTestWorld } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { tmj } from '../../support/tiled.js';

const CAMERA = { x: 0, y: 0, width: 32, height: 32, id: 'camera' };

/** An infinite map with a tile at each of these columns, stated as Tiled does: from its place. */
function worldOf(columns, x = 0) {
  const chunks = columns.map((column) => ({ x: column, y: 0, width: 1, height: 1, data: [1] }));
  return {
    'w.world': { maps: [{ fileName: 'a.tmj', x, y: 0, width: 2816, height: 256 }] },
    'a.tmj': tmj({ infinite: true, layers: [{ type: 'tilelayer', width: 1, height: 1, chunks }] }),
  };
}

async function play(files, restore) {
  const source = tiled(join(folderWith(files), 'w.world'));
  const { world } = await openTestWorld({ source, restore });
  const camera = world.observe(CAMERA);
  await world.settled();
  return { world, camera, zone: world.zones.get('a') };
}

async function savedFarLeft() {
  const { world, camera } = await play(worldOf([-160, 0]));
  camera.moveTo(-2560, 0);
  await world.settled();
  return world.snapshot();
}

test('an observer that was saved left of a map’s place has the map again', async () => {
  const { camera, zone } = await play(worldOf([-160, 0]), await savedFarLeft());
  expect([camera.x, zone.state]).toEqual([-2560, 'attached']);
  expect(zone.tileAt(camera.x, camera.y)).toMatchObject({ column: -160 });
});

test('that holds for a map that has since been moved', async () => {
  const { camera, zone } = await play(worldOf([-160, 0], 5000), await savedFarLeft());
  expect([camera.x, zone.state]).toEqual([2440, 'attached']);
});

test('a map that has since lost that part ends with its true bounds', async () => {
  const { zone } = await play(worldOf([0]), await savedFarLeft());
  expect(zone.bounds.x).toBe(0);
});

test('a map that is within its stated size adds nothing to a save', async () => {
  const { world } = await play(worldOf([0]));
  expect(world.snapshot().world).not.toHaveProperty('grounds');
});
