import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../../src/tools/check/check.ts';
import { render } from '../../../src/tools/render/render.ts';
import { aseprite, imageCel, layerChunk } from '../../support/aseprite.js';
import { folderWith } from '../../support/folder.js';
import { layer, level, project, tile, tilesetDef } from '../../support/ldtk.js';
import { pixelAt } from '../../support/png.js';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];

test('an .aseprite tileset draws, and the built-in icons are no error', async () => {
  const tilesets = [
    tilesetDef({ relPath: 'ground.aseprite', pxWid: 2, pxHei: 1, tileGridSize: 1 }),
    tilesetDef({ uid: 9, relPath: null, embedAtlas: 'LdtkIcons' }),
  ];
  const layerInstances = [
    layer('Tiles', { __tilesetDefUid: 9, gridTiles: [tile(0, 0, 88)] }),
    layer('Tiles', { __gridSize: 1, gridTiles: [tile(0, 0, 1), tile(1, 0, 0)] }),
  ];
  const chunks = [layerChunk(), imageCel(0, [RED, BLUE], { width: 2 })];
  const folder = folderWith({
    'world.ldtk': project({ tilesets, levels: [level('A', { layerInstances })] }),
    'ground.aseprite': aseprite({ width: 2 }, chunks),
  });
  const path = join(folder, 'world.ldtk');
  const picture = await render(path);
  expect([0, 1, 2].map((x) => pixelAt(picture, x, 0))).toEqual([BLUE, RED, [0, 0, 0, 0]]);
  expect(await check(path)).toMatchObject({ zones: [{ id: 'A', tiles: 3 }], problems: [] });
});

test('two levels with one iid are an error, since saves could not tell them apart', async () => {
  const levels = [level('A'), level('B', { iid: 'iid-A' })];
  const folder = folderWith({ 'world.ldtk': project({ tilesets: [], levels }) });
  expect((await check(join(folder, 'world.ldtk'))).problems).toMatchObject([
    { severity: 'error', code: 'duplicate-id', message: expect.stringMatching(/"A": level "B"/) },
  ]);
});
