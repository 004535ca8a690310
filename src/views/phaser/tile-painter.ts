import type { Matrix, Point } from '../../base/geometry.ts';
import { BatchPool } from '../shared/batch-pool.ts';
import type { Written } from '../shared/layer-writer.ts';
import { TILE_FORMATS, type TileFormat } from '../shared/tile-formats.ts';
import { IMAGE_UNITS, TILE_FRAGMENT_SHADER } from '../shared/tile-shader.ts';
import {
  type DrawingContext,
  type GpuBuffer,
  QuadProgram,
  type VertexArray,
  type WebGlRenderer,
} from './gpu.ts';
import type { WorldTextures } from './textures.ts';

export interface Buffers {
  readonly shader: QuadProgram;
  readonly tiles: GpuBuffer;
  readonly array: VertexArray;
}

export interface Stroke {
  readonly patches: readonly Written<Buffers>[];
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
    create: (format, staging) => this.#createBuffers(format, staging),
    fill: ({ tiles }, bytes) => tiles.update(bytes),
    destroy: ({ shader, tiles, array }) => {
      shader.deleteVertexArray(array);
      this.#renderer.deleteBuffer(tiles);
    },
  });
  readonly #renderer: WebGlRenderer;
  readonly #textures: WorldTextures;
  readonly #shaders = new Map<TileFormat, QuadProgram>();

  constructor(renderer: WebGlRenderer, textures: WorldTextures) {
    this.#renderer = renderer;
    this.#textures = textures;
    for (const format of TILE_FORMATS) {
      const shader = new QuadProgram(renderer, format.vertexShader, TILE_FRAGMENT_SHADER);
      shader.program.setUniform('uImages[0]', IMAGE_UNITS);
      this.#shaders.set(format, shader);
    }
  }

  get isReady(): boolean {
    if (this.#renderer.contextLost) return false;
    for (const shader of this.#shaders.values()) if (!shader.isReady) return false;
    return true;
  }

  paint(context: DrawingContext, stroke: Stroke): void {
    const { renderNodes, glTextureUnits, blankTexture } = this.#renderer;
    const { patches, offset } = stroke;
    // Phaser gives a WebGL 1 context this call of WebGL 2's.
    const gl = this.#renderer.gl as WebGL2RenderingContext;
    renderNodes.startStandAloneRender();
    context.beginDraw();
    // A layer's batches are all of one format, so its own uniforms are set once.
    let isFirst = true;
    for (const { batches } of patches) {
      for (const { buffers, drawing } of batches) {
        const { count, images, corner, uniforms } = drawing;
        const { program } = buffers.shader;
        if (isFirst) this.#setUniforms(buffers.shader, context, stroke);
        isFirst = false;
        program.setUniform('uOffset', [offset.x + corner.x, offset.y + corner.y]);
        for (const [name, value] of Object.entries(uniforms ?? {})) program.setUniform(name, value);
        program.bind();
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
    for (const shader of this.#shaders.values()) shader.destroy();
  }

  #setUniforms(
    { program }: QuadProgram,
    { width, height }: DrawingContext,
    { matrix, tint, alpha }: Stroke,
  ): void {
    const { a, b, c, d, tx, ty } = matrix;
    const across = 2 / width;
    const down = -2 / height;
    const channel = (shift: number) => (((tint >> shift) & 0xff) / 0xff) * alpha;
    program.setUniform('uAxes', [a * across, b * down, c * across, d * down]);
    program.setUniform('uCentre', [tx * across - 1, ty * down + 1]);
    program.setUniform('uColor', [channel(16), channel(8), channel(0), alpha]);
  }

  #createBuffers(format: TileFormat, staging: Int32Array<ArrayBuffer>): Buffers {
    const { FLOAT, UNSIGNED_SHORT, DYNAMIC_DRAW } = this.#renderer.gl;
    const types = { float32: FLOAT, uint16: UNSIGNED_SHORT };
    const shader = this.#shaders.get(format) as QuadProgram;
    const tiles = this.#renderer.createVertexBuffer(staging.buffer, DYNAMIC_DRAW);
    const layout = format.attributes.map((attribute) => ({
      ...attribute,
      type: types[attribute.type],
    }));
    const array = shader.createVertexArray({
      buffer: tiles,
      layout: { stride: format.bytesATile, instanceDivisor: 1, layout },
    });
    return { shader, tiles, array };
  }
}
