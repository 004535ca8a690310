import { Buffer, BufferUsage, Geometry, type WebGLRenderer } from 'pixi.js';
import type { BufferHost } from '../shared/batch-pool.ts';
import type { TileFormat } from '../shared/tile-formats.ts';
import { QUAD_CORNERS } from '../shared/tile-shader.ts';

export interface Buffers {
  readonly geometry: Geometry;
  readonly buffer: Buffer;
}

export class TileBuffers implements BufferHost<Buffers> {
  readonly corners = new Buffer({
    data: new Float32Array(QUAD_CORNERS),
    usage: BufferUsage.VERTEX | BufferUsage.STATIC,
  });
  readonly #renderer: WebGLRenderer;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.corners.autoGarbageCollect = false;
  }

  create({ bytesATile: stride, attributes }: TileFormat, data: Int32Array<ArrayBuffer>): Buffers {
    const buffer = new Buffer({ data, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
    // Its data is the shared staging array, from which Pixi could not bring it back.
    buffer.autoGarbageCollect = false;
    const geometry = new Geometry({ topology: 'triangle-strip', attributes: {} });
    geometry.addAttribute('aCorner', { buffer: this.corners, format: 'float32x2' });
    for (const { name, type, size, offset } of attributes) {
      const format = `${type}x${size}` as const;
      geometry.addAttribute(name, { buffer, format, stride, offset, instance: true });
    }
    return { geometry, buffer };
  }

  fill({ buffer }: Buffers, bytes: number): void {
    buffer.update(bytes);
    this.#renderer.buffer.updateBuffer(buffer);
  }

  destroy({ geometry, buffer }: Buffers): void {
    geometry.destroy();
    buffer.destroy();
  }
}
