import { BlendModes, type GameObjects } from 'phaser';
import type { BlendMode } from '../../content/layer.ts';
import { BLEND_FORMULAS, BLEND_VERTEX_SHADER, blendFragmentShader } from './blend-shader.ts';
import {
  type DrawingContext,
  emptyTexture,
  type GpuTexture,
  QuadProgram,
  type VertexArray,
  type WebGlRenderer,
} from './gpu.ts';

type Blendable = GameObjects.GameObject & { setBlendMode(mode: BlendModes): unknown };
type ShadedMode = keyof typeof BLEND_FORMULAS;

const PHASERS_OWN = {
  add: BlendModes.ADD,
  multiply: BlendModes.MULTIPLY,
  screen: BlendModes.SCREEN,
} as const;

function isShaded(mode: BlendMode): mode is ShadedMode {
  return mode in BLEND_FORMULAS;
}

/**
 * Gives objects the editors' blend modes. Phaser has three in WebGL. For the rest, an object is
 * drawn aside, and a shader mixes that with a copy of what is drawn so far.
 */
export class Blender {
  readonly #renderer: WebGlRenderer;
  readonly #shaders = new Map<ShadedMode, { shader: QuadProgram; array?: VertexArray }>();
  #backdrop: GpuTexture | undefined;

  constructor(renderer: WebGlRenderer) {
    this.#renderer = renderer;
  }

  /** Compiles a mode's shader if that is still to do. */
  warmUp(mode: BlendMode): void {
    if (!isShaded(mode) || this.#shaders.has(mode)) return;
    const fragment = blendFragmentShader(BLEND_FORMULAS[mode]);
    const shader = new QuadProgram(this.#renderer, BLEND_VERTEX_SHADER, fragment);
    shader.program.setUniform('uBackdrop', 1);
    this.#shaders.set(mode, { shader });
  }

  apply(object: Blendable, mode: BlendMode): void {
    if (!isShaded(mode)) {
      if (mode !== 'normal') object.setBlendMode(PHASERS_OWN[mode]);
      return;
    }
    this.warmUp(mode);
    object.addRenderStep((renderer, _object, context, parent, step = 0, list, index) => {
      const aside = renderer.drawingContextPool.get(context.width, context.height);
      // A pooled context clears only as much as its last user's scissor covered.
      aside.setScissorBox(0, 0, aside.width, aside.height);
      aside.use();
      const redirected = context.getClone();
      Object.assign(redirected.state, { bindings: aside.state.bindings });
      object.renderWebGLStep(renderer, object, redirected, parent, step + 1, list, index);
      renderer.renderNodes.finishBatch();
      this.#mix(mode, aside.texture as GpuTexture, context);
      aside.release();
    }, 0);
  }

  destroy(): void {
    for (const { shader, array } of this.#shaders.values()) {
      if (array) shader.deleteVertexArray(array);
      shader.destroy();
    }
    if (this.#backdrop) this.#renderer.deleteTexture(this.#backdrop);
  }

  #mix(mode: ShadedMode, source: GpuTexture, context: DrawingContext): void {
    const made = this.#shaders.get(mode);
    if (!made?.shader.isReady) return;
    made.array ??= made.shader.createVertexArray();
    const textures = [source, this.#copyOf(context)];
    this.#renderer.drawInstancedArrays(context, textures, made.shader.program, made.array, 0, 4, 1);
  }

  #copyOf(context: DrawingContext): GpuTexture {
    const renderer = this.#renderer;
    const { gl } = renderer;
    this.#backdrop ??= emptyTexture(renderer, gl.NEAREST);
    context.beginDraw();
    renderer.glTextureUnits.bind(this.#backdrop, 1);
    // WebGL refuses to copy a channel that the canvas lacks.
    const format = context.texture || renderer.game.config.transparent ? gl.RGBA : gl.RGB;
    gl.copyTexImage2D(gl.TEXTURE_2D, 0, format, 0, 0, context.width, context.height, 0);
    return this.#backdrop;
  }
}
