import { rangeOfChunks } from '../../content/cells.ts';
import { forEachInDrawOrder } from '../../content/draw-order.ts';
import { type CellRange, cellLeft, cellTop } from '../../content/grid.ts';
import type { Batch, BatchPool } from './batch-pool.ts';
import type { LayerWriter, Written } from './layer-writer.ts';
import { Stamps } from './stamps.ts';
import { BYTES_A_BATCH, STAMP_FORMAT } from './tile-formats.ts';
import { IMAGES_A_BATCH } from './tile-shader.ts';

const TILES_A_BATCH = BYTES_A_BATCH / STAMP_FORMAT.bytesATile;
const ORIGIN = { x: 0, y: 0 };

/** Writes any layer, by copying a stamp for each tile in the editor's order of drawing. */
export class StampWriter extends Stamps implements LayerWriter {
  /** Where tiles overlap, their order matters, and it runs across chunks. */
  get chunksAPatchSide(): number {
    return this.overlap ? Infinity : 1;
  }

  write<Buffers>(chunks: CellRange, pool: BatchPool<Buffers>): Written<Buffers> {
    const { grid, planes } = this.layer;
    const run = new StampRun(this, pool);
    for (const plane of planes) {
      forEachInDrawOrder(grid, plane, rangeOfChunks(chunks), (column, row, index) => {
        const bottom = cellTop(grid, column, row) + grid.cellHeight;
        run.add(index, cellLeft(grid, column, row), bottom);
      });
    }
    run.flush();
    return { batches: run.batches, isAnimated: run.isAnimated };
  }
}

/** Begins a new batch whenever one is out of room for tiles or images. */
class StampRun<Buffers> {
  readonly batches: Batch<Buffers>[] = [];
  isAnimated = false;
  readonly #stamps: Stamps;
  readonly #pool: BatchPool<Buffers>;
  #images: string[] = [];
  #count = 0;

  constructor(stamps: Stamps, pool: BatchPool<Buffers>) {
    this.#stamps = stamps;
    this.#pool = pool;
  }

  add(index: number, x: number, y: number): void {
    const { frames, images, tiles } = this.#stamps;
    const { staging } = this.#pool;
    if (frames.size > 0 && frames.has(index)) this.isAnimated = true;
    const image = images[index];
    if (image === undefined) return;
    if (this.#count === TILES_A_BATCH) this.flush();
    const slot = this.#images[0] === image ? 0 : this.#slotOf(image);
    staging.put(this.#count, tiles, index, x, y);
    staging.setSlot(this.#count++, slot);
  }

  flush(): void {
    if (this.#count === 0) return;
    const count = this.#count;
    const images = this.#images;
    this.batches.push(this.#pool.upload({ format: STAMP_FORMAT, count, images, corner: ORIGIN }));
    this.#images = [];
    this.#count = 0;
  }

  #slotOf(image: string): number {
    const slot = this.#images.indexOf(image);
    if (slot >= 0) return slot;
    if (this.#images.length === IMAGES_A_BATCH) this.flush();
    return this.#images.push(image) - 1;
  }
}
