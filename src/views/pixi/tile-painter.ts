import {
  type Container,
  color32BitToUniform,
  DefaultBatcher,
  type GlobalUniformGroup,
  GlProgram,
  type GlProgramData,
  Matrix,
  Shader,
  State,
  Texture,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import type { Point } from '../../base/geometry.ts';
import { BatchPool } from '../shared/batch-pool.ts';
import { TILE_FORMATS, type TileFormat } from '../shared/tile-formats.ts';
import { IMAGE_UNITS, type MosaicUniforms, TILE_FRAGMENT_SHADER } from '../shared/tile-shader.ts';
import type { TilesInSight } from '../shared/tiles-in-sight.ts';
import type { WorldTextures } from './textures.ts';
import { type Buffers, TileBuffers } from './tile-buffers.ts';

interface ProgramCache {
  readonly _programDataHash?: Record<number, GlProgramData>;
}

/** Draws batches of tiles through Pixi's own WebGL systems, so that its state tracking holds. */
export class TilePainter {
  readonly batches: BatchPool<Buffers>;
  readonly #buffers: TileBuffers;
  readonly #renderer: WebGLRenderer;
  readonly #textures: WorldTextures;
  readonly #state = State.for2d();
  readonly #matrix = new Matrix();
  // Vectors, since Pixi skips the upload of one that has not changed, and never that of a matrix.
  readonly #axes = new Float32Array(4);
  readonly #centre = new Float32Array(2);
  readonly #offset = new Float32Array(2);
  readonly #color = new Float32Array(4);
  readonly #uniforms = new UniformGroup({
    uAxes: { value: this.#axes, type: 'vec4<f32>' },
    uCentre: { value: this.#centre, type: 'vec2<f32>' },
    uOffset: { value: this.#offset, type: 'vec2<f32>' },
    uColor: { value: this.#color, type: 'vec4<f32>' },
    uCellSize: { value: [0, 0], type: 'vec2<f32>' },
    uSheet: { value: [0, 0, 0, 0], type: 'vec4<f32>' },
    uColumns: { value: 0, type: 'f32' },
  });
  readonly #shaders = new Map(TILE_FORMATS.map((format) => [format, this.#newShader(format)]));
  /** With Pixi's own for sprites, which it would compile as the first comes into sight. */
  readonly #programs: readonly GlProgram[];

  constructor(renderer: WebGLRenderer, textures: WorldTextures) {
    this.#buffers = new TileBuffers(renderer);
    this.batches = new BatchPool(this.#buffers);
    this.#renderer = renderer;
    this.#textures = textures;
    const batcher = new DefaultBatcher({ maxTextures: renderer.limits.maxBatchableTextures });
    this.#programs = [...this.#shaders.values(), batcher.shader].map(({ glProgram }) => glProgram);
    batcher.destroy();
  }

  /** Compiles the shaders if that is still to do. */
  warmUp(): void {
    const { context, shader } = this.#renderer;
    if (context.isLost) return;
    // Binding them would read the last render's target, which `extract` leaves destroyed.
    for (const program of this.#programs) shader._getProgramData(program);
  }

  paint(node: Container, { patches, pivot }: TilesInSight<Buffers>, origin: Point): void {
    const { geometry, shader, state, texture } = this.#renderer;
    this.#setUniforms(node, pivot);
    this.#state.blendMode = node.groupBlendMode;
    state.set(this.#state);
    let bound: Shader | undefined;
    for (const { batches } of patches) {
      for (const { buffers, drawing } of batches) {
        const { format, count, images, corner, uniforms } = drawing;
        // A layer's batches are all of one format, and only a mosaic's differ in corner and uniforms.
        if (!bound || uniforms) {
          this.#offset[0] = origin.x + corner.x - pivot.x;
          this.#offset[1] = origin.y + corner.y - pivot.y;
          if (uniforms) this.#setSheet(uniforms);
          bound = this.#shaders.get(format) as Shader;
          shader.bind(bound);
        }
        for (let unit = 0; unit < images.length; unit++) {
          texture.bind(this.#textures.whole(images[unit] ?? '') ?? Texture.EMPTY, unit);
        }
        geometry.bind(buffers.geometry, bound.glProgram);
        geometry.draw('triangle-strip', 4, 0, count);
      }
    }
  }

  destroy(): void {
    this.batches.trim(0);
    this.#buffers.corners.destroy();
    for (const shader of this.#shaders.values()) {
      this.#deleteProgram(shader.glProgram);
      shader.destroy();
    }
  }

  #newShader(format: TileFormat): Shader {
    return new Shader({
      glProgram: GlProgram.from({
        name: format.name,
        vertex: format.vertexShader,
        fragment: TILE_FRAGMENT_SHADER,
        preferredFragmentPrecision: 'highp',
      }),
      resources: {
        layer: this.#uniforms,
        samplers: new UniformGroup(
          {
            uImages: { value: new Int32Array(IMAGE_UNITS), type: 'i32', size: IMAGE_UNITS.length },
          },
          { isStatic: true },
        ),
      },
    });
  }

  /** Pixi has no call for this. If another view shares the program, Pixi compiles it again. */
  #deleteProgram({ _key: key }: GlProgram): void {
    // A renderer that has been destroyed has neither its systems nor a program.
    const { gl, shader } = this.#renderer as Partial<WebGLRenderer>;
    const programs = (shader as unknown as ProgramCache | undefined)?._programDataHash;
    if (!programs?.[key]) return;
    gl?.deleteProgram(programs[key].program);
    delete programs[key];
    shader?.resetState();
  }

  #setSheet({ uCellSize, uSheet, uColumns }: MosaicUniforms): void {
    const { uniforms } = this.#uniforms;
    uniforms.uCellSize = uCellSize;
    uniforms.uSheet = uSheet;
    uniforms.uColumns = uColumns;
  }

  #setUniforms(node: Container, pivot: Point): void {
    const { uniforms: global } = this.#renderer.globalUniforms.uniformGroup as GlobalUniformGroup;
    const { a, b, c, d, tx, ty } = this.#matrix
      .set(1, 0, 0, 1, pivot.x, pivot.y)
      .prepend(node.groupTransform)
      .prepend(global.uWorldTransformMatrix)
      .prepend(global.uProjectionMatrix);
    this.#axes[0] = a;
    this.#axes[1] = b;
    this.#axes[2] = c;
    this.#axes[3] = d;
    this.#centre[0] = tx;
    this.#centre[1] = ty;
    color32BitToUniform(node.groupColorAlpha, this.#color, 0);
    for (let channel = 0; channel < 4; channel++) {
      this.#color[channel] = (this.#color[channel] ?? 1) * (global.uWorldColorAlpha[channel] ?? 1);
    }
  }
}
