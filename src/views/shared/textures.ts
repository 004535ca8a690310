import { usageError } from '../../base/errors.ts';
import { withoutFragment } from '../../base/files.ts';
import type { Box } from '../../base/geometry.ts';
import type { Scope } from '../../base/scope.ts';
import { tooLarge } from '../../content/limits.ts';
import type { ImageSizes, TilePicture } from '../../content/tileset.ts';

/** How an engine keeps an image, and the parts that are cut from it. */
export interface TextureHost<Texture, Crop> {
  /** The longest side that the GPU takes. */
  limit(): number;
  create(image: ImageBitmap, url: string): Texture;
  /** Where making a texture does not send it to the GPU already. */
  upload?(texture: Texture): void;
  /** No other part of the image has this `name`. */
  crop(texture: Texture, box: Box, name: string): Crop;
  destroy(texture: Texture, crops: Iterable<Crop>): void;
}

interface Entry<Texture, Crop> {
  readonly url: string;
  readonly image: ImageBitmap;
  readonly crops: Map<string, Crop>;
  texture?: Texture;
  isUploaded?: true;
}

/** A texture for each image in the world's cache, which lives no longer than the image. */
export class Textures<Texture, Crop> {
  /** Grows when an image comes or goes. */
  revision = 0;
  readonly #host: TextureHost<Texture, Crop>;
  /** The newest last. After a refresh, an image that is still held stays beside the new one. */
  readonly #byUrl = new Map<string, Entry<Texture, Crop>[]>();

  constructor(host: TextureHost<Texture, Crop>) {
    this.#host = host;
  }

  readonly sizes: ImageSizes = (url) => this.#newest(url)?.image;

  add(url: string, image: ImageBitmap, scope: Scope): void {
    const entry: Entry<Texture, Crop> = { url, image, crops: new Map() };
    const versions = this.#byUrl.get(url) ?? [];
    versions.push(entry);
    this.#byUrl.set(url, versions);
    this.revision++;
    scope.defer(() => {
      this.revision++;
      versions.splice(versions.indexOf(entry), 1);
      if (versions.length === 0) this.#byUrl.delete(url);
      if (entry.texture) this.#host.destroy(entry.texture, entry.crops.values());
    });
  }

  /** Sends an image to the GPU ahead of its first draw. Returns whether there was work to do. */
  upload(url: string): boolean {
    const entry = this.#newest(url);
    if (!entry || entry.isUploaded) return false;
    const limit = this.#host.limit();
    if (Math.max(entry.image.width, entry.image.height) > limit) {
      throw tooLarge(withoutFragment(url), 'the image', `${limit} pixels a side on this GPU`);
    }
    const texture = this.#textureOf(entry);
    this.#host.upload?.(texture);
    entry.isUploaded = true;
    return true;
  }

  /** For an image that the game holds. */
  of(image: ImageBitmap): Texture {
    const entry = [...this.#byUrl.values()].flat().find((other) => other.image === image);
    if (entry) return this.#textureOf(entry);
    throw usageError('texture() takes an image that this world has loaded, and that is still held');
  }

  whole(url: string): Texture | undefined {
    const entry = this.#newest(url);
    return entry && this.#textureOf(entry);
  }

  crop({ image, crop }: TilePicture): Crop | undefined {
    const entry = this.#newest(image);
    if (!entry) return undefined;
    const name = `${crop.x} ${crop.y} ${crop.width} ${crop.height}`;
    const part = entry.crops.get(name) ?? this.#host.crop(this.#textureOf(entry), crop, name);
    entry.crops.set(name, part);
    return part;
  }

  #newest(url: string): Entry<Texture, Crop> | undefined {
    return this.#byUrl.get(url)?.at(-1);
  }

  #textureOf(entry: Entry<Texture, Crop>): Texture {
    entry.texture ??= this.#host.create(entry.image, entry.url);
    return entry.texture;
  }
}
