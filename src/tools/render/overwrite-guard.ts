import { pathToFileURL } from 'node:url';
import { ZonekitError } from '../../base/errors.ts';
import { withoutFragment } from '../../base/files.ts';
import { diskSpeller } from '../disk-speller.ts';
import { WorldFiles } from '../world-files.ts';

/** A map and its tileset often share a name, which is also the obvious one for the picture. */
export async function refuseToOverwriteImage(location: string, output: string): Promise<void> {
  const onDisk = diskSpeller();
  const file = await onDisk(pathToFileURL(output).href);
  if (!file) return;
  const images = await Promise.all([...(await localImagesOf(location))].map(onDisk));
  if (!images.includes(file)) return;
  const reason = 'is an image of this world, and would be lost; give the picture another name';
  throw new ZonekitError({ code: 'usage', file, reason });
}

async function localImagesOf(location: string): Promise<Set<string>> {
  const urls = new Set<string>();
  const world = new WorldFiles(location, {
    problem() {},
    reference({ url, kind }) {
      if (kind === 'image' && url.startsWith('file:')) urls.add(withoutFragment(url));
    },
  });
  // A broken zone fails the command only if it is drawn.
  for (const entry of await world.index()) await world.zone(entry).catch(() => {});
  return urls;
}
