import { hasCode, ZonekitError } from '../../base/errors.ts';
import { type Bytes, extensionOf, fileNameOf } from '../../base/files.ts';
import { IMAGE_EXTENSIONS, transparentColorOf } from '../../content/images.ts';
import { mapImages } from '../../content/map-images.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import { decodeImage } from '../../platform/node/decode-image.ts';
import { encodePng } from '../render/write-png.ts';
import type { WorldFiles } from '../world-files.ts';
import type { Output } from './output.ts';

/** Stores each image once, in a form that a browser draws with no help. */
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
        this.#names.set(image, await this.#store(image));
      } catch (error) {
        // An unused tileset is stored for `setTile`, and is no reason to fail where it cannot be.
        if (content.images.includes(image) || !(error instanceof ZonekitError)) throw error;
      }
    }
    return mapImages(content, (image) => this.#names.get(image) ?? fileNameOf(image));
  }

  async #store(url: string): Promise<string> {
    const bytes = await this.#world.read(url);
    const extension = extensionOf(url);
    if (IMAGE_EXTENSIONS.includes(extension) && transparentColorOf(url) === undefined) {
      await checkDecodes(bytes, url);
      return this.#output.add(bytes, extension);
    }
    return this.#output.add(await encodePng(await decodeImage(bytes, url)), 'png');
  }
}

/** Passes an image that only browsers can tell about. */
export async function checkDecodes(bytes: Bytes, url: string): Promise<void> {
  await decodeImage(bytes, url).catch((error) => {
    if (!hasCode(error, 'unsupported')) throw error;
  });
}
