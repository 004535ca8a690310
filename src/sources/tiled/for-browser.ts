import type { DecoderContext } from '../../content/decoder.ts';
import { findProject, projectNamedIn, readRoot } from './project.ts';
import { mapsOf } from './world.ts';

/**
 * A world or single map as JSON that says what only a disk shows: the maps that its patterns find,
 * and its project. Undefined for a file that is to be served as it is.
 */
export async function tiledForBrowser(context: DecoderContext): Promise<string | undefined> {
  // The browser reads a broken file too, and shows the error.
  const root = await readRoot(context).catch(() => undefined);
  if (!root) return undefined;
  const { properties } = root;
  const foundProject = projectNamedIn(properties) ? undefined : await findProject(context);
  if ('layers' in root) return foundProject && JSON.stringify({ ...root, foundProject });
  const maps = await mapsOf(root, context).catch(() => undefined);
  return maps && JSON.stringify({ type: 'world', maps, properties, foundProject });
}
