import { Buffer, BufferUsage, Geometry, type WebGLRenderer } from 'pixi.js';
import type { BufferHost } from '../shared/batch-pool.ts';
import { BYTES_A_TILE, type TileWords } from '../shared/instance-layout.ts';

export interface Buffers {
  readonly geometry: Geometry;
  readonly buffer: Buffer;
}

export class TileBuffers implements BufferHost<Buffers> {
  readonly corners = new Buffer({
    data: new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]),
    usage: BufferUsage.VERTEX | BufferUsage.STATIC,
  });
  readonly #renderer: WebGLRenderer;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.corners.autoGarbageCollect = false;
  }

  create({ words: data }: TileWords): Buffers {
    const buffer = new Buffer({ data, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
    // Its data is the shared staging array, from which Pixi could not bring it back.
    buffer.autoGarbageCollect = false;
    const ofTile = { buffer, stride: BYTES_A_TILE, instance: true };
    const geometry = new Geometry({
      topology: 'triangle-strip',
      attributes: {
        aCorner: { buffer: this.corners, format: 'float32x2' },
        aEdges: { ...ofTile, format: 'float32x4', offset: 0 },
        aPosition: { ...ofTile, format: 'float32x2', offset: 16 },
        aCrop: { ...ofTile, format: 'uint16x4', offset: 24 },
        aImage: { ...ofTile, format: 'uint16x4', offset: 32 },
      },
    });
    return { geometry, buffer };
  }

  fill({ buffer }: Buffers, count: number): void {
    buffer.update(count * BYTES_A_TILE);
    this.#renderer.buffer.updateBuffer(buffer);
  }

  destroy({ geometry, buffer }: Buffers): void {
    geometry.destroy();
    buffer.destroy();
  }
}
