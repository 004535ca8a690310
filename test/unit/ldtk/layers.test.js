import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boxAround, cornersOf, transform } from '../../../src/base/geometry.ts';
import { forEachInDrawOrder } from '../../../src/content/draw-order.ts';
import { cellBox } from '../../../src/content/grid.ts';
import { parallaxShift } from '../../../src/content/layer.ts';
import { quadOfTile } from '../../../src/content/quad.ts';
import { findTile } from '../../../src/content/tile-lookup.ts';
import { applyEdit } from '../../../src/saves/cell-edits.ts';
import { tileEdit } from '../../../src/world/tile-editing.ts';
import {
  FOLDER,
  layer,
  level,
  openLdtk,
  project,
  tile,
  tilesetDef,
  zoneWith,
} from '../../support/ldtk.js';

const UNIT = { x: 0, y: 0, width: 1, height: 1 };

/** The first layer's tiles in the order in which a view draws them, and where. */
function drawn({ layers: [{ grid, planes, palette }], tilesets }, imageWidth = 64) {
  const art = { tilesets, sizes: () => ({ width: imageWidth, height: 1024 }) };
  const tiles = [];
  for (const plane of planes) {
    const range = { left: -8, top: -8, right: 12, bottom: 12 };
    forEachInDrawOrder(grid, plane, range, (column, row, index) => {
      const placed = palette.at(index);
      const { crop, matrix } = quadOfTile(placed, art, 0);
      const box = boxAround(cornersOf(UNIT).map((corner) => transform(matrix, corner)));
      const cell = cellBox(grid, column, row);
      tiles.push({ ...placed, crop, x: cell.x + box.x, y: cell.y + cell.height + box.y });
    });
  }
  return tiles;
}

const autoZone = (autoLayerTiles, options) =>
  zoneWith([layer('AutoLayer', { autoLayerTiles })], options);

describe('tiles', () => {
  test('layers run from back to front with their opacity, visibility and offset', async () => {
    const gridTiles = [tile(16, 32, 5, { f: 3 })];
    const offset = { __pxTotalOffsetX: 3, __pxTotalOffsetY: -2 };
    const back = layer('Tiles', { gridTiles, __opacity: 0.5, visible: false, ...offset });
    const zone = await zoneWith([layer('Entities'), back]);
    expect(zone.layers).toMatchObject([
      { name: 'Tiles', kind: 'tiles', opacity: 0.5, visible: false },
      { name: 'Entities', kind: 'objects', order: 'file', visible: true },
    ]);
    expect(drawn(zone)).toMatchObject([{ id: 5, flips: 3, x: 19, y: 30, crop: { x: 16, y: 16 } }]);
    expect(zone.images).toEqual([`${FOLDER}ground.png`]);
  });

  test('stacked tiles take a plane each and keep their alpha', async () => {
    const zone = await autoZone([tile(0, 0, 1), tile(0, 0, 1, { a: 0.25 }), tile(16, 0, 2)]);
    expect(zone.layers[0].planes.map((plane) => plane.count())).toEqual([2, 1]);
    expect(drawn(zone)).toMatchObject([{ id: 1, alpha: 1 }, { id: 2 }, { id: 1, alpha: 0.25 }]);
  });

  test('overlapping tiles share a plane where the grid already draws them in order', async () => {
    const tiles = [tile(3, 0, 1), tile(16, 0, 2)];
    expect((await autoZone(tiles)).layers[0].planes).toHaveLength(1);
    expect((await autoZone(tiles.toReversed())).layers[0].planes).toHaveLength(2);
  });

  test('any pile of offset tiles of any size is drawn in place and in the editor’s order', async () => {
    const coordinate = fc.oneof(fc.integer({ min: -40, max: 80 }), fc.constantFrom(0, 16, 32));
    const points = fc.array(fc.tuple(coordinate, coordinate), { maxLength: 40 });
    const property = fc.asyncProperty(points, fc.constantFrom(8, 16, 24, 32), async (at, side) => {
      const tiles = at.map(([x, y], id) => tile(x, y, id));
      const zone = await autoZone(tiles, { tilesets: [tilesetDef({ tileGridSize: side })] });
      const order = drawn(zone);
      const isSeen = ([x, y]) => x > -side && y > -side && x < 64 && y < 48;
      const cutAt = at.map((px) => (isSeen(px) ? px.map((start) => Math.max(0, start)) : px));
      expect(order.toSorted((a, b) => a.id - b.id).map(({ x, y }) => [x, y])).toEqual(cutAt);
      const overlap = (a, b) =>
        at[a.id].every((start, axis) => Math.abs(start - at[b.id][axis]) < side);
      const covered = order.filter((under, position) =>
        order.slice(position).some((over) => overlap(under, over) && over.id < under.id),
      );
      expect(covered).toEqual([]);
    });
    await fc.assert(property, { seed: 11, numRuns: 200 });
  });

  test('a rule that has lost its tile gives the first, as in the editor', async () => {
    expect(drawn(await autoZone([tile(0, 0, null)]))).toMatchObject([{ id: 0 }]);
  });

  test('tiles outside the level count, and are as unseen as in the editor', async () => {
    const zone = await autoZone([tile(-16, 0, 1), tile(-4, 16, 2), tile(0, 48, 3)]);
    expect(drawn(zone).map(({ alpha }) => alpha)).toEqual([0, 1, 0]);
  });

  test.each([
    [[-4, -6], 0, { x: 0, y: 0, crop: { x: 20, y: 22, width: 12, height: 10 } }],
    [[-4, -6], 3, { x: 0, y: 0, crop: { x: 16, y: 16, width: 12, height: 10 } }],
    [[52, 38], 0, { x: 52, y: 38, crop: { x: 16, y: 16, width: 12, height: 10 } }],
    [[52, 38], 1, { x: 52, y: 38, crop: { x: 20, y: 16, width: 12, height: 10 } }],
  ])('a tile at %j with flips %d is cut at the level’s edge', async (px, f, expected) => {
    expect(drawn(await autoZone([tile(...px, 5, { f })]))).toMatchObject([expected]);
  });

  test('a tile that is cut is the same tile to the game, and leaves its like whole', async () => {
    const tilesets = [tilesetDef({ customData: [{ tileId: 5, data: 'moss' }] })];
    const zone = await autoZone([tile(-4, 0, 5), tile(12, 16, 5), tile(-4, 32, 5)], { tilesets });
    expect(drawn(zone).map(({ crop }) => crop.width)).toEqual([12, 16, 12]);
    const corner = { x: 1, y: 1 };
    expect(findTile(zone, corner)).toMatchObject({
      tileset: 'Ground',
      id: 5,
      props: { data: 'moss' },
    });
    expect(tileEdit(zone, corner, 'AutoLayer', { id: 1 }).tile.tileset).toBe('Ground');
  });

  test.each([
    ['Tiles', 0, 0, { x: 16, y: 16 }],
    ['Tiles', 0, 3, { x: 0, y: 0 }],
    ['Tiles', 0.5, 0, { x: 8, y: 8 }],
    ['AutoLayer', 0.5, 0, { x: 24, y: 24 }],
  ])('a large tile on a %s layer with pivot %d and flips %d', async (type, pivot, f, corner) => {
    const tiles = [tile(16, 16, 0, { f })];
    const zone = await zoneWith([layer(type, { gridTiles: tiles, autoLayerTiles: tiles })], {
      tilesets: [tilesetDef({ tileGridSize: 32 })],
      layerDef: { tilePivotX: pivot, tilePivotY: pivot },
    });
    expect(drawn(zone)).toMatchObject([corner]);
  });

  test.each(['Tiles', 'AutoLayer'])(
    'a tile that is set in a %s layer lies where the editor draws one, whatever its size and pivot',
    async (type) => {
      const pivot = fc.constantFrom(0, 0.5, 1);
      const cases = [fc.constantFrom(8, 16, 32), pivot, pivot, fc.nat(3)];
      const property = fc.asyncProperty(...cases, async (side, tilePivotX, tilePivotY, flips) => {
        const tiles = [tile(64, 64, 1, { f: flips })];
        const layerInstances = [layer(type, { gridTiles: tiles, autoLayerTiles: tiles })];
        const json = project({
          levels: [level('A', { pxWid: 160, pxHei: 160, layerInstances })],
          tilesets: [tilesetDef({ tileGridSize: side })],
          layerDef: { tilePivotX, tilePivotY },
        });
        const zone = await openLdtk(json).zone('A');
        const [inEditor] = drawn(zone);
        applyEdit(zone, tileEdit(zone, { x: 70, y: 70 }, type, { id: 1, flips }));
        expect(drawn(zone)).toEqual([inEditor]);
      });
      await fc.assert(property, { seed: 11, numRuns: 100 });
    },
  );

  test('an IntGrid gives its values and their kinds beside its tiles', async () => {
    const intGridCsv = [1, 0, 0, 0, 0, 0, 300, 0, 0, 0, 0, 0];
    const intGridValues = [
      { value: 300, identifier: 'Water', color: '#0000FF' },
      { value: 1, identifier: null, color: '#808080' },
    ];
    const walls = layer('IntGrid', { intGridCsv, autoLayerTiles: [tile(0, 0, 4)] });
    const zone = await zoneWith([walls], { layerDef: { intGridValues } });
    const [{ values, valueKinds }] = zone.layers;
    expect([values.get(0, 0), values.get(2, 1), values.count()]).toEqual([1, 300, 2]);
    expect(valueKinds).toEqual([
      { value: 300, name: 'Water', color: 0xff },
      { value: 1, name: '', color: 0x808080 },
    ]);
    expect(drawn(zone)).toHaveLength(1);
  });
});

describe('tilesets', () => {
  test('padding, spacing and a last column cut short count as in the editor', async () => {
    const tilesets = [tilesetDef({ pxWid: 44, padding: 2, spacing: 1 })];
    const zone = await autoZone([tile(0, 0, 2), tile(16, 0, 4)], { tilesets });
    expect(drawn(zone, 44)).toMatchObject([{ crop: { x: 36, y: 2 } }, { crop: { x: 19, y: 19 } }]);
  });

  test('tiles keep their pixels when the image has been widened', async () => {
    expect(drawn(await autoZone([tile(0, 0, 5)]), 128)).toMatchObject([{ crop: { x: 16, y: 16 } }]);
  });

  test('custom data and enum tags are a tile’s props', async () => {
    const customData = [{ tileId: 1, data: 'slow' }];
    const enumTags = [
      { enumValueId: 'Water', tileIds: [1, 2] },
      { enumValueId: 'Deep', tileIds: [1] },
    ];
    const tilesets = [tilesetDef({ uid: 9 }), tilesetDef({ customData, enumTags })];
    const zone = await autoZone([tile(0, 0, 1)], { tilesets });
    expect(zone.tilesets).toHaveLength(1);
    expect([0, 1, 2].map((id) => zone.tilesets[0].details.get(id)?.props)).toEqual([
      undefined,
      { data: 'slow', tags: ['Water', 'Deep'] },
      { tags: ['Water'] },
    ]);
  });

  test.each([
    ['the built-in icons', [tilesetDef({ relPath: null, embedAtlas: 'LdtkIcons' })], []],
    ['a deleted tileset', [], [{ severity: 'warning', code: 'no-tileset' }]],
  ])('tiles of %s count and have no picture', async (_, tilesets, problems) => {
    const layerInstances = [layer('Tiles', { gridTiles: [tile(0, 0, 88)] })];
    const source = openLdtk(project({ tilesets, levels: [level('A', { layerInstances })] }));
    const { layers, images } = await source.zone('A');
    expect(layers[0].planes[0].count()).toBe(1);
    expect([images, source.references]).toEqual([[], []]);
    expect(source.problems).toMatchObject(problems);
  });
});

describe('backgrounds', () => {
  const __bgPos = { topLeftPx: [4, 0], scale: [0.5, 2], cropRect: [1.5, 0, 112, 24] };
  const open = (more) => {
    const levels = [level('A', { externalRelPath: 'world/A.ldtkl' })];
    const own = level('A', { bgRelPath: 'art/sky.png', layerInstances: [layer('Tiles')], ...more });
    return openLdtk(project({ levels }), { 'world/A.ldtkl': own });
  };

  test.each(['Unscaled', 'Contain', 'Cover', 'CoverDirty', 'Repeat'])('%s', async (bgPos) => {
    const { layers, images } = await open({ bgPos, __bgPos }).zone('A');
    expect(layers[0]).toMatchObject({
      kind: 'image',
      image: `${FOLDER}art/sky.png`,
      crop: { x: 1.5, y: 0, width: 112, height: 24 },
      position: { x: 4, y: 0 },
      scale: { x: 0.5, y: 2 },
      repeatX: bgPos === 'Repeat',
      repeatY: bgPos === 'Repeat',
    });
    expect(images).toEqual([`${FOLDER}art/sky.png`]);
  });

  test('an image that the editor could not place is left out, with a warning', async () => {
    const source = open({ bgPos: 'Cover', __bgPos: null });
    expect((await source.zone('A')).layers).toMatchObject([{ kind: 'tiles' }]);
    expect(source.problems).toMatchObject([{ severity: 'warning', code: 'unplaced-image' }]);
    expect(source.references.at(-1).url).toBe(`${FOLDER}art/sky.png`);
  });
});

test.each([
  [true, 0.75, { x: 25, y: 50 }],
  [false, 1, { x: 17, y: 38 }],
])('parallax with scaling %s moves as in the editor', async (parallaxScaling, scale, shift) => {
  const layerDef = { parallaxFactorX: 0.25, parallaxFactorY: 0.5, parallaxScaling };
  const [{ parallax }] = (await zoneWith([layer('Tiles')], { layerDef })).layers;
  expect(parallax.scale).toBe(scale);
  expect(parallaxShift(parallax, { x: 100, y: 100 })).toEqual(shift);
});
