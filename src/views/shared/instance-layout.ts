import { type CellValues, CHUNK_CELLS, CHUNK_SHIFT, CHUNK_SIZE } from '../../content/cells.ts';
import type { Grid } from '../../content/grid.ts';

// One tile on the GPU is ten 32-bit words:
//   0-3  float32  the quad's two edges, as a, b, c, d of its matrix
//   4-5  float32  its corner, in the zone's coordinates
//   6-7  uint16   its crop: x, y, width, height
//   8-9  uint16   its image's width and height, its alpha, and the image's slot in the batch
export const WORDS_A_TILE = 10;
export const BYTES_A_TILE = WORDS_A_TILE * 4;

/** A whole chunk fits one batch, and every batch is one size, so any can stand in for another. */
export const TILES_A_BATCH = 1024;

/** The least number of texture units that WebGL 1 promises. */
export const IMAGES_A_BATCH = 8;

/** Three views of one run of tiles. */
export class TileWords {
  readonly words: Int32Array<ArrayBuffer>;
  readonly floats: Float32Array;
  readonly shorts: Uint16Array;

  constructor(tiles: number) {
    this.words = new Int32Array(tiles * WORDS_A_TILE);
    this.floats = new Float32Array(this.words.buffer);
    this.shorts = new Uint16Array(this.words.buffer);
  }

  /** Copies a stamp, moved by (x, y). Word by word, since it runs for every tile that comes into sight. */
  put(tile: number, stamps: TileWords, stamp: number, x: number, y: number): void {
    const { words, floats } = this;
    const source = stamps.words;
    const to = tile * WORDS_A_TILE;
    const from = stamp * WORDS_A_TILE;
    words[to] = source[from] as number;
    words[to + 1] = source[from + 1] as number;
    words[to + 2] = source[from + 2] as number;
    words[to + 3] = source[from + 3] as number;
    floats[to + 4] = (stamps.floats[from + 4] as number) + x;
    floats[to + 5] = (stamps.floats[from + 5] as number) + y;
    words[to + 6] = source[from + 6] as number;
    words[to + 7] = source[from + 7] as number;
    words[to + 8] = source[from + 8] as number;
    words[to + 9] = source[from + 9] as number;
  }

  setSlot(tile: number, slot: number): void {
    this.shorts[(tile + 1) * WORDS_A_TILE * 2 - 1] = slot;
  }

  /** Puts a stamp for each filled cell, all in slot 0. Returns how many. */
  fillFromChunk(
    stamps: TileWords,
    cells: CellValues,
    left: number,
    bottom: number,
    grid: Grid,
  ): number {
    const { cellWidth, cellHeight } = grid;
    let count = 0;
    for (let cell = 0; cell < CHUNK_CELLS; cell++) {
      const stamp = cells[cell];
      if (!stamp) continue;
      const x = left + (cell & (CHUNK_SIZE - 1)) * cellWidth;
      this.put(count++, stamps, stamp, x, bottom + (cell >> CHUNK_SHIFT) * cellHeight);
    }
    return count;
  }
}
