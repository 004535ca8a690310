// Phaser's own wrappers, so that its state tracking holds and it restores a lost context.
import { type Renderer, Utils } from 'phaser';
import { QUAD_CORNERS } from '../shared/tile-shader.ts';

export type WebGlRenderer = Renderer.WebGL.WebGLRenderer;
export type DrawingContext = Renderer.WebGL.DrawingContext;
export type GpuBuffer = Renderer.WebGL.Wrappers.WebGLBufferWrapper;
export type GpuTexture = Renderer.WebGL.Wrappers.WebGLTextureWrapper;
export type VertexArray = Renderer.WebGL.Wrappers.WebGLVAOWrapper;

export interface Attribute {
  readonly name: string;
  readonly size: number;
  readonly type: number;
  readonly offset: number;
}

export interface Instances {
  readonly buffer: GpuBuffer;
  readonly layout: { stride: number; instanceDivisor: 1; layout: readonly Attribute[] };
}

/** To be filled later. */
export function emptyTexture(renderer: WebGlRenderer, filter: number): GpuTexture {
  const { CLAMP_TO_EDGE: CLAMP, RGBA } = renderer.gl;
  return renderer.createTexture2D(0, filter, filter, CLAMP, CLAMP, RGBA, undefined, 1, 1);
}

/** A shader that draws quads, whose corners come to it as `aCorner`, from 0 to 1. */
export class QuadProgram {
  readonly program: Renderer.WebGL.Wrappers.WebGLProgramWrapper;
  readonly #renderer: WebGlRenderer;
  readonly #corners: GpuBuffer;

  constructor(renderer: WebGlRenderer, vertex: string, fragment: string) {
    const corners = new Float32Array(QUAD_CORNERS);
    this.#renderer = renderer;
    this.#corners = renderer.createVertexBuffer(corners.buffer, renderer.gl.STATIC_DRAW);
    this.program = renderer.createProgram(vertex, `precision highp float;\n${fragment}`);
  }

  /** False only in a game with `skipUnreadyShaders`, while the shader compiles. */
  get isReady(): boolean {
    if (this.program.compiling) this.program.checkParallelCompile();
    return !this.program.compiling;
  }

  createVertexArray(...instances: Instances[]): VertexArray {
    const corner = { name: 'aCorner', size: 2, type: this.#renderer.gl.FLOAT, offset: 0 };
    const layouts = [
      { buffer: this.#corners, layout: { stride: 0, layout: [corner] } },
      ...instances,
    ];
    // Phaser's types ask for an index buffer, and for layouts without their buffers.
    return this.#renderer.createVAO(this.program, null as never, layouts as never);
  }

  deleteVertexArray(array: VertexArray): void {
    Utils.Array.Remove(this.#renderer.glVAOWrappers, array);
    array.destroy();
  }

  destroy(): void {
    // Deleting a program switches its attributes off in whichever vertex array is bound.
    this.#renderer.glWrapper.update({ vao: null, bindings: { program: null } } as never);
    this.#renderer.deleteProgram(this.program);
    this.#renderer.deleteBuffer(this.#corners);
  }
}
