import { readdirSync } from 'node:fs';
import { ZonekitError } from '../base/errors.ts';
import { resolvePath } from '../base/files.ts';
import { withFolderSlash } from '../sources/plans/listing.ts';

/** The likeliest first: a world, then a single map or model. */
const WORLD_NAMES = [/\.(world|ldtk)$|^world\.json$/i, /\.(tmx|tmj|glb|gltf)$/i];

/** Any folder stands for floor plans, whose errors would mislead one who meant the world in it. */
export function refuseFolderOfAWorld(folder: string, isPlan: (url: string) => boolean): void {
  const names = namesIn(folder);
  const [meant] = WORLD_NAMES.flatMap((pattern) => names.filter((name) => pattern.test(name)));
  if (!meant || names.some((name) => isPlan(resolvePath(withFolderSlash(folder), name)))) return;
  const reason = `is a folder with no floor plan or baked world; give the world’s file, such as ${meant}`;
  throw new ZonekitError({ code: 'bad-file', file: folder, reason });
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(new URL(folder)).sort();
  } catch {
    // The decoder says why it cannot be listed.
    return [];
  }
}
