import { type BatchStore, BatchWriter } from './batch-writer.ts';
import type { TileWords } from './instance-layout.ts';

export interface Batch<Buffers> {
  readonly buffers: Buffers;
  count: number;
  images: readonly string[];
}

/** How an engine keeps one batch on the GPU. `tiles` is always the writer's one staging array. */
export interface BufferHost<Buffers> {
  create(tiles: TileWords): Buffers;
  fill(buffers: Buffers, count: number): void;
  destroy(buffers: Buffers): void;
}

/** About what one edge of the screen frees as the camera moves. */
const SPARE_BATCHES = 16;

/** GPU buffers for tiles. A chunk that leaves the screen hands its buffer to one that enters. */
export class BatchPool<Buffers> implements BatchStore<Batch<Buffers>> {
  readonly writer: BatchWriter<Batch<Buffers>> = new BatchWriter(this);
  readonly #host: BufferHost<Buffers>;
  readonly #spare: Batch<Buffers>[] = [];

  constructor(host: BufferHost<Buffers>) {
    this.#host = host;
  }

  upload(tiles: TileWords, count: number, images: readonly string[]): Batch<Buffers> {
    const batch = this.#spare.pop() ?? { buffers: this.#host.create(tiles), count, images };
    batch.count = count;
    batch.images = images;
    this.#host.fill(batch.buffers, count);
    return batch;
  }

  release(batch: Batch<Buffers>): void {
    this.#spare.push(batch);
  }

  trim(keep = SPARE_BATCHES): void {
    for (const { buffers } of this.#spare.splice(keep)) this.#host.destroy(buffers);
  }
}
