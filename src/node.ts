import { IMAGE_EXTENSIONS } from './content/images.ts';
import { nodeFiles, resolveInNode } from './platform/node/node-files.ts';
import { openWorldOn } from './world/open-world.ts';
import type { World, WorldOptions } from './world/world.ts';

export * from './core.ts';

/** Nothing draws in Node, so code that is shared with the browser gets its images for free. */
const imageLoader = {
  name: 'image',
  extensions: IMAGE_EXTENSIONS,
  load: async () => ({ value: undefined, bytes: 0 }),
};

/** Reads the index of zones. Nothing loads until there is an observer. */
export function openWorld(options: WorldOptions): Promise<World> {
  return openWorldOn({ files: nodeFiles, resolve: resolveInNode, imageLoader }, options);
}
