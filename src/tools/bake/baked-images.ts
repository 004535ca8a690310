import { ZonekitError } from '../../base/errors.ts';
import { fileNameOf } from '../../base/files.ts';
import { mapImages } from '../../content/map-images.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import type { WorldFiles } from '../world-files.ts';
import type { Output } from './output.ts';
import { storeImage } from './store-image.ts';

/** Stores each image of the 2D zones once. */
export class BakedImages {
  readonly #world: WorldFiles;
  readonly #output: Pick<Output, 'add'>;
  readonly #names = new Map<string, string>();

  constructor(world: WorldFiles, output: Pick<Output, 'add'>) {
    this.#world = world;
    this.#output = output;
  }

  /** The zone with its images stored, and named as they are in the output. */
  async of(content: ZoneContent): Promise<ZoneContent> {
    const all = new Set<string>();
    mapImages(content, (image) => {
      all.add(image);
      return image;
    });
    for (const image of all) {
      if (this.#names.has(image)) continue;
      try {
        const bytes = await this.#world.read(image);
        this.#names.set(image, await storeImage(bytes, image, this.#output));
      } catch (error) {
        // An unused tileset is stored for `setTile`, and is no reason to fail where it cannot be.
        if (content.images.includes(image) || !(error instanceof ZonekitError)) throw error;
      }
    }
    return mapImages(content, (image) => this.#names.get(image) ?? fileNameOf(image));
  }
}
