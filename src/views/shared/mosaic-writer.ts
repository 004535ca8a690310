import type { Box } from '../../base/geometry.ts';
import { type CellValues, CHUNK_CELLS, CHUNK_SHIFT, CHUNK_SIZE } from '../../content/cells.ts';
import type { CellRange } from '../../content/grid.ts';
import type { TileLayer } from '../../content/layer.ts';
import {
  ANIMATED_BIT,
  ID_BITS,
  type Mosaic,
  mosaicOf,
  TILESET_SHIFT,
} from '../../content/mosaic.ts';
import type { Art } from '../../content/quad.ts';
import { frameAt, layoutOf, type Tileset } from '../../content/tileset.ts';
import type { Batch, BatchPool } from './batch-pool.ts';
import { chunksOf, type LayerWriter, type Written } from './layer-writer.ts';
import { BYTES_A_BATCH, MOSAIC_FORMAT } from './tile-formats.ts';
import type { MosaicUniforms } from './tile-shader.ts';

const TILES_A_BATCH = BYTES_A_BATCH / MOSAIC_FORMAT.bytesATile;

/** One tileset of a mosaic, with what its loaded image says of it. */
interface LoadedSheet {
  readonly tileset: number;
  readonly images: readonly string[];
  readonly uniforms: MosaicUniforms;
}

/** Undefined unless the layer is a mosaic, and its images are there and have all of its tiles. */
export function mosaicWriterOf(layer: TileLayer, art: Art): LayerWriter | undefined {
  const isCurrent = layer.mosaic?.codes.length === layer.palette.size + 1;
  const mosaic = isCurrent ? layer.mosaic : mosaicOf(layer, art.tilesets);
  if (!mosaic) return undefined;
  const uCellSize = [layer.grid.cellWidth, layer.grid.cellHeight];
  const sheets: LoadedSheet[] = [];
  for (const { tileset, lastId } of mosaic.sheets) {
    const sheet = art.tilesets[tileset]?.sheet;
    const size = sheet && art.sizes(sheet.image);
    if (!sheet || !size) return undefined;
    const { columns, across, rows } = layoutOf(sheet, size);
    if (across < columns || lastId >= columns * rows) return undefined;
    const uSheet = [sheet.margin, sheet.spacing, size.width, size.height];
    const uniforms = { uCellSize, uSheet, uColumns: columns };
    sheets.push({ tileset, images: [sheet.image], uniforms });
  }
  return new MosaicWriter(layer, art.tilesets, mosaic, sheets);
}

/** The tiles of a plane never overlap and can go in any order, so a batch has those of one sheet. */
class MosaicWriter implements LayerWriter {
  readonly reach: Box;
  /** Writing a screenful anew costs less than drawing each of its chunks alone. */
  readonly chunksAPatchSide = 4;
  readonly #layer: TileLayer;
  readonly #tilesets: readonly Tileset[];
  readonly #sheets: readonly LoadedSheet[];
  readonly #animated: readonly number[];
  /** By palette index. The code of an animated tile has the id of its present frame. */
  readonly #codes: Int32Array;
  #count = 0;
  /** The bits of every code written. */
  #written = 0;

  constructor(
    layer: TileLayer,
    tilesets: readonly Tileset[],
    { codes, animated }: Mosaic,
    sheets: readonly LoadedSheet[],
  ) {
    const { cellWidth, cellHeight } = layer.grid;
    this.reach = { x: 0, y: -cellHeight, width: cellWidth, height: cellHeight };
    this.#layer = layer;
    this.#tilesets = tilesets;
    this.#sheets = sheets;
    this.#animated = animated;
    // The zone's own are a view of the packed zone, which the next load may use again.
    this.#codes = animated.length > 0 ? codes.slice() : codes;
  }

  get isBehind(): boolean {
    return this.#codes.length <= this.#layer.palette.size;
  }

  animate(timeMs: number): boolean {
    let changed = false;
    for (const index of this.#animated) {
      const { tileset, id } = this.#layer.palette.at(index);
      const shown = this.#codes[index] as number;
      const frame = frameAt(this.#tilesets[tileset] as Tileset, id, timeMs);
      this.#codes[index] = (shown & ~ID_BITS) | frame;
      changed ||= frame !== (shown & ID_BITS);
    }
    return changed;
  }

  write<Buffers>(chunks: CellRange, pool: BatchPool<Buffers>): Written<Buffers> {
    const { planes } = this.#layer;
    // Planes have to be drawn in turn, so they share a batch only where all are of one sheet.
    const runs = this.#sheets.length === 1 ? [planes] : planes.map((plane) => [plane]);
    const batches: Batch<Buffers>[] = [];
    this.#written = 0;
    for (const run of runs) {
      const filled = chunksOf(run, chunks);
      for (const sheet of this.#sheets) {
        for (const { column, row, values } of filled) {
          const isFull = this.#count + CHUNK_CELLS > TILES_A_BATCH;
          if (isFull) batches.push(this.#upload(pool, sheet, chunks));
          const corner = placeOf(column - chunks.left, row - chunks.top) * CHUNK_SIZE;
          this.#stage(pool.staging.words, values, sheet.tileset, corner);
        }
        if (this.#count > 0) batches.push(this.#upload(pool, sheet, chunks));
      }
    }
    return { batches, isAnimated: (this.#written & ANIMATED_BIT) !== 0 };
  }

  #stage(words: Int32Array, values: CellValues, tileset: number, corner: number): void {
    const codes = this.#codes;
    let count = this.#count;
    let written = 0;
    for (let cell = 0; cell < CHUNK_CELLS; cell++) {
      const code = codes[values[cell] as number] as number;
      if (code >> TILESET_SHIFT !== tileset) continue;
      words[2 * count] = corner + placeOf(cell & (CHUNK_SIZE - 1), cell >> CHUNK_SHIFT);
      words[2 * count++ + 1] = code;
      written |= code;
    }
    this.#count = count;
    this.#written |= written;
  }

  #upload<Buffers>(pool: BatchPool<Buffers>, sheet: LoadedSheet, chunks: CellRange) {
    const { origin, cellWidth, cellHeight } = this.#layer.grid;
    const x = origin.x + chunks.left * CHUNK_SIZE * cellWidth;
    const y = origin.y + chunks.top * CHUNK_SIZE * cellHeight;
    const { images, uniforms } = sheet;
    const count = this.#count;
    this.#count = 0;
    return pool.upload({ format: MOSAIC_FORMAT, count, images, corner: { x, y }, uniforms });
  }
}

/** Two 16-bit numbers as one word. */
function placeOf(column: number, row: number): number {
  return column + (row << 16);
}
