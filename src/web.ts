import { bitmapLoader, createBitmap } from './platform/web/bitmap.ts';
import { mediaLoaders } from './platform/web/media-loaders.ts';
import { resolveOnWeb, webFiles } from './platform/web/web-files.ts';
import { openWorldOn } from './world/open-world.ts';
import type { World, WorldOptions } from './world/world.ts';

export * from './core.ts';

/** Reads the index of zones. Nothing loads until there is an observer. */
export function openWorld(options: WorldOptions): Promise<World> {
  const imageLoader = bitmapLoader(async (url, signal, onDownload) =>
    createBitmap(await webFiles.read(url, signal, onDownload), url),
  );
  return openWorldOn(
    { files: webFiles, resolve: resolveOnWeb, imageLoader, loaders: mediaLoaders },
    options,
  );
}
