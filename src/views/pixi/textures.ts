import { ImageSource, Rectangle, type SCALE_MODE, Texture, type WebGLRenderer } from 'pixi.js';
import { usageError } from '../../base/errors.ts';
import { withoutFragment } from '../../base/files.ts';
import type { Scope } from '../../base/scope.ts';
import { tooLarge } from '../../content/limits.ts';
import type { ImageSizes, TilePicture } from '../../content/tileset.ts';

interface Entry {
  readonly whole: Texture;
  readonly crops: Map<string, Texture>;
  isUploaded: boolean;
}

/** A texture for each image in the world's cache, which lives exactly as long as the image. */
export class Textures {
  /** Grows when an image comes or goes. */
  revision = 0;
  readonly #renderer: WebGLRenderer;
  readonly #scaleMode: SCALE_MODE;
  readonly #byUrl = new Map<string, Entry>();

  constructor(renderer: WebGLRenderer, scaleMode: SCALE_MODE) {
    this.#renderer = renderer;
    this.#scaleMode = scaleMode;
  }

  readonly sizes: ImageSizes = (url) => this.#byUrl.get(url)?.whole.source;

  add(url: string, image: ImageBitmap, scope: Scope): void {
    const source = new ImageSource({
      resource: image,
      label: url,
      alphaMode: 'premultiplied-alpha',
      scaleMode: this.#scaleMode,
    });
    // Pixi would drop a texture that a neighbour holds unseen, and upload it again at the border.
    source.autoGarbageCollect = false;
    const entry: Entry = { whole: new Texture({ source }), crops: new Map(), isUploaded: false };
    this.#byUrl.set(url, entry);
    this.revision++;
    scope.defer(() => {
      this.revision++;
      if (this.#byUrl.get(url) === entry) this.#byUrl.delete(url);
      for (const crop of entry.crops.values()) crop.destroy();
      entry.whole.destroy(true);
    });
  }

  /** Sends an image to the GPU ahead of its first draw. Returns whether there was work to do. */
  upload(url: string): boolean {
    const entry = this.#byUrl.get(url);
    if (!entry || entry.isUploaded) return false;
    const { source } = entry.whole;
    const { gl } = this.#renderer;
    const limit: number = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? Infinity;
    if (Math.max(source.width, source.height) > limit) {
      throw tooLarge(withoutFragment(url), 'the image', `${limit} pixels a side on this GPU`);
    }
    this.#renderer.texture.initSource(source);
    entry.isUploaded = true;
    return true;
  }

  of(image: ImageBitmap): Texture {
    const entry = [...this.#byUrl.values()].find(({ whole }) => whole.source.resource === image);
    if (entry) return entry.whole;
    throw usageError('texture() takes an image that this world has loaded, and that is still held');
  }

  whole(url: string): Texture {
    return this.#byUrl.get(url)?.whole ?? Texture.EMPTY;
  }

  crop({ image, crop }: TilePicture): Texture {
    const entry = this.#byUrl.get(image);
    if (!entry) return Texture.EMPTY;
    const { x, y, width, height } = crop;
    const key = `${x} ${y} ${width} ${height}`;
    let texture = entry.crops.get(key);
    if (!texture) {
      const frame = new Rectangle(x, y, width, height);
      texture = new Texture({ source: entry.whole.source, frame });
      entry.crops.set(key, texture);
    }
    return texture;
  }
}
