import {
  CHUNK_CELLS,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  type Chunk,
  rangeOfChunks,
} from '../../content/cells.ts';
import { forEachInDrawOrder } from '../../content/draw-order.ts';
import { type CellRange, cellLeft, cellTop, type Grid } from '../../content/grid.ts';
import type { TileLayer } from '../../content/layer.ts';
import { IMAGES_A_BATCH, TILES_A_BATCH, TileWords } from './instance-layout.ts';
import type { Stamps } from './stamps.ts';

/** An engine's store of GPU buffers. A batch is one instanced draw call. */
export interface BatchStore<Batch> {
  /** Copies the first `count` tiles to the GPU, before it returns. */
  upload(tiles: TileWords, count: number, images: readonly string[]): Batch;
  release(batch: Batch): void;
}

export interface Written<Batch> {
  readonly batches: readonly Batch[];
  readonly isAnimated: boolean;
}

/** Fills batches from packed cells. All share one staging array, so tiles live on the GPU alone. */
export class BatchWriter<Batch> {
  readonly store: BatchStore<Batch>;
  readonly #tiles = new TileWords(TILES_A_BATCH);
  #batches: Batch[] = [];
  #images: string[] = [];
  #count = 0;
  #isAnimated = false;

  constructor(store: BatchStore<Batch>) {
    this.store = store;
  }

  /** `chunks` is in chunks, and is a single one unless tiles overlap. */
  write({ grid, planes }: TileLayer, stamps: Stamps, chunks: CellRange): Written<Batch> {
    this.#batches = [];
    this.#isAnimated = false;
    for (const plane of planes) {
      if (stamps.overlap) {
        forEachInDrawOrder(grid, plane, rangeOfChunks(chunks), (column, row, index) => {
          const bottom = cellTop(grid, column, row) + grid.cellHeight;
          this.#add(stamps, index, cellLeft(grid, column, row), bottom);
        });
      } else {
        this.#addChunk(stamps, grid, plane.chunkAt(chunks.left, chunks.top));
      }
    }
    this.#flush();
    return { batches: this.#batches, isAnimated: this.#isAnimated };
  }

  /** The usual case, on an orthogonal grid where any order will do. */
  #addChunk(stamps: Stamps, grid: Grid, chunk: Chunk | undefined): void {
    if (!chunk) return;
    const { cellWidth, cellHeight } = grid;
    const { values } = chunk;
    const left = cellLeft(grid, chunk.column * CHUNK_SIZE, 0);
    const bottom = cellTop(grid, 0, chunk.row * CHUNK_SIZE) + cellHeight;
    if (stamps.onlyImage !== undefined && this.#count === 0) {
      this.#images = [stamps.onlyImage];
      this.#count = this.#tiles.fillFromChunk(stamps.tiles, values, left, bottom, grid);
      return;
    }
    for (let cell = 0; cell < CHUNK_CELLS; cell++) {
      const index = values[cell];
      if (!index) continue;
      const x = left + (cell & (CHUNK_SIZE - 1)) * cellWidth;
      this.#add(stamps, index, x, bottom + (cell >> CHUNK_SHIFT) * cellHeight);
    }
  }

  #add(stamps: Stamps, index: number, x: number, y: number): void {
    if (stamps.frames.size > 0 && stamps.frames.has(index)) this.#isAnimated = true;
    const image = stamps.images[index];
    if (image === undefined) return;
    if (this.#count === TILES_A_BATCH) this.#flush();
    const slot = this.#images[0] === image ? 0 : this.#slotOf(image);
    this.#tiles.put(this.#count, stamps.tiles, index, x, y);
    this.#tiles.setSlot(this.#count++, slot);
  }

  #slotOf(image: string): number {
    const slot = this.#images.indexOf(image);
    if (slot >= 0) return slot;
    if (this.#images.length === IMAGES_A_BATCH) this.#flush();
    return this.#images.push(image) - 1;
  }

  #flush(): void {
    if (this.#count > 0)
      this.#batches.push(this.store.upload(this.#tiles, this.#count, this.#images));
    this.#images = [];
    this.#count = 0;
  }
}
