import { forEachInDrawOrder } from '../../content/draw-order.ts';
import { type CellRange, cellLeft, cellTop } from '../../content/grid.ts';
import type { TileLayer } from '../../content/layer.ts';
import { IMAGES_A_BATCH, TILES_A_BATCH, TileWords, WORDS_A_TILE } from './instance-layout.ts';
import type { Stamps } from './stamps.ts';

/** An engine's store of GPU buffers. A batch is one instanced draw call. */
export interface BatchStore<Batch> {
  /** Copies the first `count` tiles of the writer's `tiles` to the GPU, before it returns. */
  upload(count: number, images: readonly string[]): Batch;
  release(batch: Batch): void;
}

export interface Written<Batch> {
  readonly batches: readonly Batch[];
  readonly isAnimated: boolean;
}

/** Fills batches from packed cells. All share one staging array, so tiles live on the GPU alone. */
export class BatchWriter {
  readonly tiles = new TileWords(TILES_A_BATCH);

  write<Batch>(
    layer: TileLayer,
    stamps: Stamps,
    range: CellRange,
    store: BatchStore<Batch>,
  ): Written<Batch> {
    const { grid } = layer;
    const { words, floats, shorts } = this.tiles;
    const { words: stampWords, floats: stampFloats } = stamps.tiles;
    const batches: Batch[] = [];
    let images: string[] = [];
    let count = 0;
    let isAnimated = false;

    const flush = () => {
      if (count > 0) batches.push(store.upload(count, images));
      images = [];
      count = 0;
    };

    const add = (column: number, row: number, index: number) => {
      isAnimated ||= stamps.frames.size > 0 && stamps.frames.has(index);
      const image = stamps.images[index];
      if (image === undefined) return;
      if (count === TILES_A_BATCH) flush();
      let slot = images[0] === image ? 0 : images.indexOf(image);
      if (slot < 0) {
        if (images.length === IMAGES_A_BATCH) flush();
        slot = images.push(image) - 1;
      }
      const from = index * WORDS_A_TILE;
      const to = count++ * WORDS_A_TILE;
      for (let word = 0; word < WORDS_A_TILE; word++)
        words[to + word] = stampWords[from + word] ?? 0;
      floats[to + 4] = (stampFloats[from + 4] ?? 0) + cellLeft(grid, column, row);
      floats[to + 5] = (stampFloats[from + 5] ?? 0) + cellTop(grid, column, row) + grid.cellHeight;
      shorts[(to + WORDS_A_TILE) * 2 - 1] = slot;
    };

    for (const plane of layer.planes) forEachInDrawOrder(grid, plane, range, add);
    flush();
    return { batches, isAnimated };
  }
}
