import { Box2, Texture, Vector2, type WebGLRenderer } from 'three';
import type { Pause } from './pacer.ts';

const PIXELS_A_STRIP = 512 * 512;

/** Sends textures to the GPU, a large one in strips. */
export class TextureUpload {
  readonly #renderer: WebGLRenderer;
  /** How many uploads of each image are under way. */
  readonly #unfinished = new WeakMap<ImageBitmap, number>();

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
  }

  async upload(texture: Texture, pause: Pause): Promise<void> {
    const renderer = this.#renderer;
    const { image, source } = texture;
    await pause();
    if (!(image instanceof ImageBitmap) || !this.#isForStrips(image)) {
      renderer.initTexture(texture);
      return;
    }
    const before = renderer.info.memory.textures;
    const others = this.#unfinished.get(image) ?? 0;
    // This makes room for the image, and sends none of it.
    source.dataReady = false;
    renderer.initTexture(texture);
    source.dataReady = true;
    // Another zone's upload is not relied on until it is whole: that zone may be given up.
    if (renderer.info.memory.textures === before && others === 0) return;
    this.#unfinished.set(image, others + 1);
    try {
      await this.#sendStrips(image, texture, pause);
    } finally {
      this.#unfinished.set(image, (this.#unfinished.get(image) ?? 1) - 1);
    }
  }

  /** three scales down by itself an image that is too large for the GPU. */
  #isForStrips({ width, height }: ImageBitmap): boolean {
    const fits = Math.max(width, height) <= this.#renderer.capabilities.maxTextureSize;
    return fits && width * height > PIXELS_A_STRIP;
  }

  async #sendStrips(image: ImageBitmap, texture: Texture, pause: Pause): Promise<void> {
    const { width, height } = image;
    const { generateMipmaps } = texture;
    const rows = Math.ceil(PIXELS_A_STRIP / width);
    const whole = new Texture(image);
    for (let top = 0; top < height; top += rows) {
      await pause();
      const bottom = Math.min(top + rows, height);
      const strip = new Box2(new Vector2(0, top), new Vector2(width, bottom));
      texture.generateMipmaps = generateMipmaps && bottom === height;
      this.#renderer.copyTextureToTexture(whole, texture, strip, strip.min);
      texture.generateMipmaps = generateMipmaps;
    }
  }
}
