import { readdirSync } from 'node:fs';
import { ZonekitError } from '../base/errors.ts';
import { resolvePath } from '../base/files.ts';
import { PLAN_EXTENSION, withFolderSlash } from '../sources/plans/listing.ts';

/** The likeliest first: a world, then a single map or model. */
const WORLD_NAMES = [/\.(world|ldtk)$|^world\.json$/i, /\.(tmx|tmj|glb|gltf)$/i];

/** Any folder stands for floor plans, whose errors would mislead one who meant the world in it. */
export function refuseFolderOfAWorld(folder: string, isPlan: (url: string) => boolean): void {
  const names = filesIn(folder);
  if (!names || names.some((name) => isPlan(resolvePath(withFolderSlash(folder), name)))) return;
  const [meant] = WORLD_NAMES.flatMap((pattern) => names.filter((name) => pattern.test(name)));
  if (!meant && mayHoldBrokenPlans(names)) return;
  const example = meant ? `, such as ${meant}` : '';
  const reason = `is a folder with no floor plan or baked world; give the world’s file${example}`;
  throw new ZonekitError({ code: 'bad-file', file: folder, reason });
}

function mayHoldBrokenPlans(names: readonly string[]): boolean {
  return names.some((name) => PLAN_EXTENSION.test(name)) && !names.includes('package.json');
}

function filesIn(folder: string): string[] | undefined {
  try {
    return readdirSync(new URL(folder)).sort();
  } catch {
    // The decoder says why it cannot be listed.
    return undefined;
  }
}
