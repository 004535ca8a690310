import type { Point } from '../../base/geometry.ts';
import { BYTES_A_BATCH, type TileFormat } from './tile-formats.ts';
import type { MosaicUniforms } from './tile-shader.ts';
import { TileWords } from './tile-words.ts';

/** What one instanced draw call draws. */
export interface Drawing {
  readonly format: TileFormat;
  readonly count: number;
  readonly images: readonly string[];
  /** The point of the zone that its tiles' places count from. */
  readonly corner: Point;
  readonly uniforms?: MosaicUniforms;
}

export interface Batch<Buffers> {
  readonly buffers: Buffers;
  readonly drawing: Drawing;
}

/** How an engine keeps one batch on the GPU. `staging` is always the pool's one array. */
export interface BufferHost<Buffers> {
  create(format: TileFormat, staging: Int32Array<ArrayBuffer>): Buffers;
  fill(buffers: Buffers, bytes: number): void;
  destroy(buffers: Buffers): void;
}

/** About what one edge of the screen frees as the camera moves. */
const SPARE_BATCHES = 16;

/** GPU buffers for tiles. A chunk that leaves the screen hands its buffer to one that enters. */
export class BatchPool<Buffers> {
  /** Every batch is written here first, so tiles live on the GPU alone. */
  readonly staging = new TileWords(BYTES_A_BATCH);
  readonly #host: BufferHost<Buffers>;
  /** The oldest first. */
  readonly #spare: Batch<Buffers>[] = [];

  constructor(host: BufferHost<Buffers>) {
    this.#host = host;
  }

  /** Copies the staged tiles to the GPU, before it returns. */
  upload(drawing: Drawing): Batch<Buffers> {
    const { format, count } = drawing;
    const buffers = this.#takeSpare(format) ?? this.#host.create(format, this.staging.words);
    this.#host.fill(buffers, count * format.bytesATile);
    return { buffers, drawing };
  }

  release(batch: Batch<Buffers>): void {
    this.#spare.push(batch);
  }

  trim(keep = SPARE_BATCHES): void {
    const excess = this.#spare.length - keep;
    if (excess <= 0) return;
    for (const { buffers } of this.#spare.splice(0, excess)) this.#host.destroy(buffers);
  }

  #takeSpare(format: TileFormat): Buffers | undefined {
    const index = this.#spare.findLastIndex(({ drawing }) => drawing.format === format);
    return index < 0 ? undefined : this.#spare.splice(index, 1)[0]?.buffers;
  }
}
