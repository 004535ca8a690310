import { pathToFileURL } from 'node:url';
import { ZonekitError } from '../../base/errors.ts';
import { withoutFragment } from '../../base/files.ts';
import type { FileReference, Notes } from '../../content/decoder.ts';
import { diskSpeller } from '../disk-speller.ts';

/** The image files that a world has named so far, which a picture of it must not replace. */
export class WorldImages implements Notes {
  readonly #urls = new Set<string>();

  problem(): void {}

  reference({ url, kind }: FileReference): void {
    if (kind === 'image' && url.startsWith('file:')) this.#urls.add(withoutFragment(url));
  }

  /** A map and its tileset often share a name, which is also the obvious one for the picture. */
  async refuseAsOutput(path: string): Promise<void> {
    const onDisk = diskSpeller();
    const file = await onDisk(pathToFileURL(path).href);
    if (!file) return;
    const images = await Promise.all([...this.#urls].map(onDisk));
    if (!images.includes(file)) return;
    const reason = 'is an image of this world, and would be lost; give the picture another name';
    throw new ZonekitError({ code: 'usage', file, reason });
  }
}
