import type { RgbaImage } from '../../content/images.ts';
import type { WorldFiles } from '../world-files.ts';

const BUDGET_BYTES = 256 * 2 ** 20;

/** Decodes the images of one zone after another, and keeps some for the zones to come. */
export class ImageCache {
  readonly #world: WorldFiles;
  readonly #images = new Map<string, RgbaImage>();
  #bytes = 0;

  constructor(world: WorldFiles) {
    this.#world = world;
  }

  async imagesOf(urls: readonly string[]): Promise<Map<string, RgbaImage>> {
    this.#trim(new Set(urls));
    const images = new Map<string, RgbaImage>();
    for (const url of urls) images.set(url, this.#images.get(url) ?? (await this.#load(url)));
    return images;
  }

  async #load(url: string): Promise<RgbaImage> {
    const image = await this.#world.image(url);
    this.#images.set(url, image);
    this.#bytes += image.data.length;
    return image;
  }

  #trim(needed: ReadonlySet<string>): void {
    for (const [url, { data }] of this.#images) {
      if (this.#bytes <= BUDGET_BYTES) return;
      if (needed.has(url)) continue;
      this.#images.delete(url);
      this.#bytes -= data.length;
    }
  }
}
