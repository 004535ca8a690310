import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Cells } from '../../../src/content/cells.ts';
import { baked } from '../../../src/sources/baked/node.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { bake } from '../../../src/tools/bake/bake.ts';
import { openTestWorld } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { map, objectLayer, paintedWorld, TILE } from '../../support/painted-world.js';
import { Lid, PREFABS } from '../../support/village.js';

const [NEAR, FAR] = [-16, 6400];

/** One map, so wide that baking cuts it into pages. */
async function wideWorld() {
  const size = { width: 16, height: 16 };
  const chunks = [NEAR, FAR].map((x) => ({ x, y: 0, ...size, data: Array(256).fill(1) }));
  const layers = [
    { type: 'tilelayer', name: 'Ground', ...size, chunks },
    objectLayer([{ id: 1, type: 'Chest', x: 5, y: 6 }]),
  ];
  const files = paintedWorld({ origin: 320, mapAt: () => map(16, layers, { infinite: true }) });
  const folder = folderWith(files);
  const [file, out] = [join(folder, 'land.world'), join(folder, 'out')];
  await bake(file, out);
  return { unbaked: tiled(file, { name: 'isle' }), paged: baked(out, { name: 'isle' }) };
}

async function open(source, restore) {
  const { world } = await openTestWorld({ source, prefabs: PREFABS, restore });
  const zone = world.zones.get('isle/maps/0_0');
  const pointOf = (column, row = 0) => [320 + column * TILE, 320 + row * TILE];
  const camera = world.observe({ x: 330, y: 330, width: 10, height: 10 });
  await world.settled();
  return {
    world,
    set: (column, row, tile) => zone.setTile(...pointOf(column, row), 'Ground', tile),
    idsFrom: (column) => [0, 1, 2].map((step) => zone.tileAt(...pointOf(column + step))?.id),
    goTo(column) {
      camera.moveTo(...pointOf(column));
      return world.settled();
    },
  };
}

test('a save from the editor’s files opens on the baked world, and its edits outlast pages', async () => {
  const { unbaked, paged } = await wideWorld();
  const before = await open(unbaked);
  before.world.entity('isle/maps/0_0#1').get(Lid).open = true;
  for (const column of [NEAR, FAR]) {
    before.set(column, 0, { id: 2 });
    before.set(column + 1, 0, null);
  }
  const { world, goTo, idsFrom } = await open(paged, before.world.snapshot());
  expect(world.entity('isle/maps/0_0#1').get(Lid).open).toBe(true);
  for (const column of [NEAR, FAR, NEAR, FAR]) {
    await goTo(column);
    expect(idsFrom(column)).toEqual([2, undefined, 0]);
  }
});

test('a page costs only the edits that lie in it', async () => {
  const { set, goTo } = await open((await wideWorld()).paged);
  for (let row = 0; row < 16; row++) set(NEAR, row, null);
  set(FAR, 0, null);
  const writes = vi.spyOn(Cells.prototype, 'set');
  await goTo(FAR);
  expect(writes.mock.calls).toEqual([[FAR, 0, 0]]);
  writes.mockRestore();
});
