import { pathToFileURL } from 'node:url';
import { ZonekitError } from '../../base/errors.ts';
import { withoutFragment } from '../../base/files.ts';
import { diskSpeller } from '../disk-speller.ts';
import { type OnProgress, WorldFiles } from '../world-files.ts';

/** A map and its tileset often share a name, which is also the obvious one for the picture. */
export async function refuseToOverwriteImage(
  location: string,
  output: string,
  onProgress: OnProgress,
): Promise<void> {
  const onDisk = diskSpeller();
  const file = await onDisk(pathToFileURL(output).href);
  if (!file) return;
  const urls = await localImagesOf(location, onProgress);
  const images = await Promise.all([...urls].map(onDisk));
  if (!images.includes(file)) return;
  const reason = 'is an image of this world, and would be lost; give the picture another name';
  throw new ZonekitError({ code: 'usage', file, reason });
}

async function localImagesOf(location: string, onProgress: OnProgress): Promise<Set<string>> {
  const urls = new Set<string>();
  const world = new WorldFiles(location, {
    problem() {},
    reference({ url, kind }) {
      if (kind === 'image' && url.startsWith('file:')) urls.add(withoutFragment(url));
    },
  });
  // A world on a server has no image on this disk.
  const entries = world.url.startsWith('file:') ? await world.index() : [];
  for (const [done, entry] of entries.entries()) {
    onProgress(done, entries.length);
    // A broken zone fails the command only if it is drawn.
    await world.zone(entry).catch(() => {});
  }
  return urls;
}
