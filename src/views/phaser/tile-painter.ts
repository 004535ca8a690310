import type { Matrix, Point } from '../../base/geometry.ts';
import { type Batch, BatchPool } from '../shared/batch-pool.ts';
import type { Written } from '../shared/batch-writer.ts';
import { BYTES_A_TILE, IMAGES_A_BATCH, type TileWords } from '../shared/instance-layout.ts';
import { TILE_FRAGMENT_SHADER, TILE_VERTEX_SHADER } from '../shared/tile-shader.ts';
import {
  type DrawingContext,
  type GpuBuffer,
  QuadProgram,
  type VertexArray,
  type WebGlRenderer,
} from './gpu.ts';
import type { WorldTextures } from './textures.ts';

export interface Buffers {
  readonly tiles: GpuBuffer;
  readonly array: VertexArray;
}

export interface Stroke {
  readonly patches: readonly Written<Batch<Buffers>>[];
  /** From a point near the camera to the context's pixels. */
  readonly matrix: Matrix;
  /** The zone's origin from that point. */
  readonly offset: Point;
  readonly tint: number;
  readonly alpha: number;
}

/** Keeps batches of tiles on the GPU, and draws them between Phaser's own. */
export class TilePainter {
  readonly batches = new BatchPool<Buffers>({
    create: (tiles) => this.#createBuffers(tiles),
    fill: ({ tiles }, count) => tiles.update(count * BYTES_A_TILE),
    destroy: ({ tiles, array }) => {
      this.#shader.deleteVertexArray(array);
      this.#renderer.deleteBuffer(tiles);
    },
  });
  readonly #renderer: WebGlRenderer;
  readonly #textures: WorldTextures;
  readonly #shader: QuadProgram;

  constructor(renderer: WebGlRenderer, textures: WorldTextures) {
    this.#renderer = renderer;
    this.#textures = textures;
    this.#shader = new QuadProgram(renderer, TILE_VERTEX_SHADER, TILE_FRAGMENT_SHADER);
    const units = Array.from({ length: IMAGES_A_BATCH }, (_, unit) => unit);
    this.#shader.program.setUniform('uImages[0]', units);
  }

  get isReady(): boolean {
    return !this.#renderer.contextLost && this.#shader.isReady;
  }

  paint(context: DrawingContext, stroke: Stroke): void {
    const { renderNodes, glTextureUnits, blankTexture } = this.#renderer;
    // Phaser gives a WebGL 1 context this call of WebGL 2's.
    const gl = this.#renderer.gl as WebGL2RenderingContext;
    renderNodes.startStandAloneRender();
    context.beginDraw();
    this.#setUniforms(context, stroke);
    this.#shader.program.bind();
    for (const { batches } of stroke.patches) {
      for (const { buffers, images, count } of batches) {
        glTextureUnits.bindUnits(
          images.map((url) => this.#textures.whole(url)?.gpu ?? blankTexture),
        );
        buffers.array.bind();
        gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
      }
    }
  }

  destroy(): void {
    this.batches.trim(0);
    this.#shader.destroy();
  }

  #setUniforms({ width, height }: DrawingContext, { matrix, offset, tint, alpha }: Stroke): void {
    const { program } = this.#shader;
    const { a, b, c, d, tx, ty } = matrix;
    const across = 2 / width;
    const down = -2 / height;
    const channel = (shift: number) => (((tint >> shift) & 0xff) / 0xff) * alpha;
    program.setUniform('uAxes', [a * across, b * down, c * across, d * down]);
    program.setUniform('uCentre', [tx * across - 1, ty * down + 1]);
    program.setUniform('uOffset', [offset.x, offset.y]);
    program.setUniform('uColor', [channel(16), channel(8), channel(0), alpha]);
  }

  #createBuffers({ words }: TileWords): Buffers {
    const { FLOAT, UNSIGNED_SHORT, DYNAMIC_DRAW } = this.#renderer.gl;
    const tiles = this.#renderer.createVertexBuffer(words.buffer, DYNAMIC_DRAW);
    const layout = [
      { name: 'aEdges', size: 4, type: FLOAT, offset: 0 },
      { name: 'aPosition', size: 2, type: FLOAT, offset: 16 },
      { name: 'aCrop', size: 4, type: UNSIGNED_SHORT, offset: 24 },
      { name: 'aImage', size: 4, type: UNSIGNED_SHORT, offset: 32 },
    ];
    const array = this.#shader.createVertexArray({
      buffer: tiles,
      layout: { stride: BYTES_A_TILE, instanceDivisor: 1, layout },
    });
    return { tiles, array };
  }
}
