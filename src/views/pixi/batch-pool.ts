import { Buffer, BufferUsage, Geometry, type WebGLRenderer } from 'pixi.js';
import { type BatchStore, BatchWriter } from '../shared/batch-writer.ts';
import { BYTES_A_TILE, type TileWords } from '../shared/instance-layout.ts';

export interface Batch {
  readonly geometry: Geometry;
  readonly buffer: Buffer;
  count: number;
  images: readonly string[];
}

/** About what one edge of the screen frees as the camera moves. */
const SPARE_BATCHES = 16;

/** GPU buffers for tiles. A chunk that leaves the screen hands its buffer to one that enters. */
export class BatchPool implements BatchStore<Batch> {
  readonly writer: BatchWriter<Batch> = new BatchWriter(this);
  readonly #renderer: WebGLRenderer;
  readonly #spare: Batch[] = [];
  readonly #corners = new Buffer({
    data: new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]),
    usage: BufferUsage.VERTEX | BufferUsage.STATIC,
  });

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.#corners.autoGarbageCollect = false;
  }

  upload(tiles: TileWords, count: number, images: readonly string[]): Batch {
    const batch = this.#spare.pop() ?? this.#create(tiles);
    batch.count = count;
    batch.images = images;
    batch.buffer.update(count * BYTES_A_TILE);
    this.#renderer.buffer.updateBuffer(batch.buffer);
    return batch;
  }

  release(batch: Batch): void {
    this.#spare.push(batch);
  }

  trim(keep = SPARE_BATCHES): void {
    for (const { geometry, buffer } of this.#spare.splice(keep)) {
      geometry.destroy();
      buffer.destroy();
    }
  }

  destroy(): void {
    this.trim(0);
    this.#corners.destroy();
  }

  #create({ words: data }: TileWords): Batch {
    const buffer = new Buffer({ data, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
    // Its data is the shared staging array, from which Pixi could not bring it back.
    buffer.autoGarbageCollect = false;
    const ofTile = { buffer, stride: BYTES_A_TILE, instance: true };
    const geometry = new Geometry({
      topology: 'triangle-strip',
      attributes: {
        aCorner: { buffer: this.#corners, format: 'float32x2' },
        aEdges: { ...ofTile, format: 'float32x4', offset: 0 },
        aPosition: { ...ofTile, format: 'float32x2', offset: 16 },
        aCrop: { ...ofTile, format: 'uint16x4', offset: 24 },
        aImage: { ...ofTile, format: 'uint16x4', offset: 32 },
      },
    });
    return { geometry, buffer, count: 0, images: [] };
  }
}
