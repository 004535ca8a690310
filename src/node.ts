import type { Loader } from './base/loader.ts';
import { IMAGE_EXTENSIONS } from './content/images.ts';
import { FONT_EXTENSIONS, SOUND_EXTENSIONS } from './content/media.ts';
import { nodeFiles, resolveInNode } from './platform/node/node-files.ts';
import { openWorldOn } from './world/open-world.ts';
import type { World, WorldOptions } from './world/world.ts';

export * from './core.ts';

/** Nothing is seen or heard in Node, so code that is shared with the browser gets such assets for free. */
function blankLoader(name: string, extensions: readonly string[] = []): Loader {
  return { name, extensions, load: async () => ({ value: undefined, bytes: 0 }) };
}

const imageLoader = blankLoader('image', IMAGE_EXTENSIONS);
const loaders = [
  blankLoader('sound', SOUND_EXTENSIONS),
  blankLoader('music'),
  blankLoader('font', FONT_EXTENSIONS),
];

/** Reads the index of zones. Nothing loads until there is an observer. */
export function openWorld(options: WorldOptions): Promise<World> {
  return openWorldOn({ files: nodeFiles, resolve: resolveInNode, imageLoader, loaders }, options);
}
