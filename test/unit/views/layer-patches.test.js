import { expect, test } from 'vitest';
import { finish } from '../../../src/base/job.ts';
import { Cells } from '../../../src/content/cells.ts';
import { orthogonalGrid } from '../../../src/content/grid.ts';
import { mosaicOf } from '../../../src/content/mosaic.ts';
import { Flip, Palette } from '../../../src/content/palette.ts';
import { BatchPool } from '../../../src/views/shared/batch-pool.ts';
import { LayerPatches } from '../../../src/views/shared/layer-patches.ts';
import { writerOf } from '../../../src/views/shared/ready-layer.ts';
import { MOSAIC_FORMAT, STAMP_FORMAT } from '../../../src/views/shared/tile-formats.ts';

const TILE = 16;
const CHUNK = 32 * TILE;
const PLAIN = { tileset: 0, id: 0, flips: 0, alpha: 1, offsetX: 0, offsetY: 0 };
const SHEET = { image: 'sheet', tileWidth: TILE, tileHeight: TILE, margin: 0, spacing: 0 };
const TILESET = { sheet: SHEET, offset: { x: 0, y: 0 }, details: new Map() };
const animatedWith = (...ids) => ({
  details: new Map([[0, { animation: ids.map((id) => ({ id, durationMs: 100 })) }]]),
});

/** A square layer of one tile, from a sheet of 4 × 4. `uploads` lists the bytes sent to the GPU. */
function layerOf({ chunks = 1, tile, tileset, grid }) {
  const palette = new Palette();
  const index = palette.indexOf({ ...PLAIN, ...tile });
  const plane = new Cells();
  for (let at = 0; at < chunks ** 2; at++) {
    const values = new Uint8Array(1024).fill(index);
    plane.addChunk({ column: at % chunks, row: Math.floor(at / chunks), values });
  }
  const tilesets = [
    { ...TILESET, ...tileset },
    { ...TILESET, sheet: { ...SHEET, image: 'other' } },
  ];
  const art = { tilesets, sizes: () => ({ width: 4 * TILE, height: 4 * TILE }) };
  const cells = { grid: { ...orthogonalGrid(TILE, TILE, { x: 0, y: 0 }), ...grid }, palette };
  const layer = { ...cells, planes: [plane], mosaic: mosaicOf(cells, tilesets) };
  const uploads = [];
  const pool = new BatchPool({ create: () => ({}), fill: (_, bytes) => uploads.push(bytes) });
  const patches = new LayerPatches({ layer, art, writer: finish(writerOf(layer, art, 0)) }, pool);

  /** What is drawn of a square of chunks. */
  function look({ from = 0, side = 1, timeMs = 0 } = {}) {
    const size = side * CHUNK - 4 * TILE;
    const sight = { x: from * CHUNK + 2 * TILE, y: 2 * TILE, width: size, height: size };
    uploads.length = 0;
    const batches = patches.inSight(sight, timeMs).flatMap(({ batches }) => batches);
    patches.sweep();
    return batches.map(({ drawing }) => drawing);
  }
  return { layer, look, uploads };
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const oblong = { grid: { cellHeight: 8 }, tileset: { sheet: { ...SHEET, tileHeight: 8 } } };

test.each([
  ['as it is', {}],
  ['flipped every way', { tile: { flips: Flip.horizontal | Flip.vertical | Flip.diagonal } }],
  ['oblong and mirrored', { ...oblong, tile: { flips: Flip.horizontal | Flip.vertical } }],
  ['the last of its sheet', { tile: { id: 15 } }],
  ['animated', { tileset: animatedWith(1, 15) }],
])('a layer of a tile that is %s is drawn as a mosaic', (_, options) => {
  expect(layerOf(options).look()).toMatchObject([{ format: MOSAIC_FORMAT, count: 1024 }]);
});

test.each([
  ['see-through', { tile: { alpha: 0.5 } }],
  ['shifted', { tile: { offsetY: 1 } }],
  ['shifted by its tileset', { tileset: { offset: { x: 1, y: 0 } } }],
  ['stretched', { tileset: { drawSize: { width: 8, height: 8 } } }],
  ['taller than a cell', { tileset: { sheet: { ...SHEET, tileHeight: 32 } } }],
  ['oblong and turned', { ...oblong, tile: { flips: Flip.diagonal } }],
  ['an image of its own', { tileset: { sheet: undefined, details: new Map([[0, SHEET]]) } }],
  ['on a slanted grid', { grid: { orientation: 'oblique' } }],
  ['animated past the end of its sheet', { tileset: animatedWith(1, 16) }],
])('a layer of a tile that is %s is drawn from stamps', (_, options) => {
  expect(layerOf(options).look()).toMatchObject([{ format: STAMP_FORMAT, count: 1024 }]);
});

test.each([16, 2 ** 16])('tile %d, which the sheet does not have, is not drawn', (id) => {
  expect(layerOf({ tile: { id } }).look()).toEqual([]);
});

test('an edited mosaic stays one until it is given a tile that no mosaic can have', () => {
  const { layer, look } = layerOf({});
  const place = (tile) => layer.planes[0].set(0, 0, layer.palette.indexOf({ ...PLAIN, ...tile }));
  look();
  place({ id: 5 });
  expect(look()).toMatchObject([{ format: MOSAIC_FORMAT, count: 1024 }]);
  place({ id: 16 });
  expect(look()).toMatchObject([{ format: STAMP_FORMAT, count: 1023 }]);
  place({ id: 6 });
  expect(look()).toMatchObject([{ format: STAMP_FORMAT, count: 1024 }]);
});

test('stacked tiles share a batch while they are of one sheet, and else keep their order', () => {
  const { layer, look } = layerOf({});
  function stack(tileset) {
    const plane = new Cells();
    plane.set(0, 0, layer.palette.indexOf({ ...PLAIN, tileset }));
    layer.planes.push(plane);
    return look().map(({ images, count }) => `${count} of ${images}`);
  }
  expect(stack(0)).toEqual(['1025 of sheet']);
  stack(1);
  expect(stack(0)).toEqual(['1024 of sheet', '1 of sheet', '1 of other', '1 of sheet']);
});

test('a screenful of a mosaic is one upload of eight bytes a tile, and none while it stays', () => {
  const { look, uploads } = layerOf({ chunks: 8 });
  look({ from: 3, side: 2 });
  expect(uploads).toEqual([4 * 1024 * 8]);
  look({ from: 3, side: 2 });
  expect(uploads).toEqual([]);
});

test('a pan from far above draws only the chunks in sight, and uploads only the edges', () => {
  const { look, uploads } = layerOf({ chunks: 32 });
  look({ side: 16 });
  for (const from of [1, 2]) {
    expect(sum(look({ from, side: 16 }).map(({ count }) => count))).toBe(16 * 16 * 1024);
    expect(sum(uploads)).toBe(4 * 16 * 1024 * 8);
  }
});

test('an animation is uploaded when its frame changes, and leaves the packed codes alone', () => {
  const { layer, look, uploads } = layerOf({ tileset: animatedWith(1, 2) });
  const packed = [...layer.mosaic.codes];
  const counts = [0, 50, 100, 150].map((timeMs) => look({ timeMs }) && uploads.length);
  expect(counts).toEqual([1, 0, 1, 0]);
  expect([...layer.mosaic.codes]).toEqual(packed);
});
