import { readdir } from 'node:fs/promises';
import { resolvePath } from '../../base/files.ts';
import { WorldFiles } from '../world-files.ts';
import type { DoorMap } from './door-map.ts';

const WORLD_EXTENSION = /\.(world|ldtk|tmx|tmj|jsonc?)$/i;

/**
 * The ids of the zones that doors may lead to in other sources. The source `crypt` is taken to be a
 * world beside this one whose file's name begins `crypt.`, since only the game knows for sure.
 */
export async function zonesBeside(url: string, map: DoorMap): Promise<string[]> {
  const doors = [...map.zones.values()].flatMap((zone) => zone.doors);
  const targets = doors.filter((door) => !map.behind(door)).map(({ props }) => `${props.to}`);
  if (targets.length === 0 || !url.startsWith('file:')) return [];
  const ids: string[] = [];
  for (const file of await readdir(new URL('.', url))) {
    const [name] = file.split('.');
    if (!WORLD_EXTENSION.test(file) || !targets.some((to) => to.startsWith(`${name}/`))) continue;
    // What is wrong with another world is for its own check to say.
    const entries = await new WorldFiles(resolvePath(url, file)).index().catch(() => []);
    ids.push(...entries.map(({ id }) => `${name}/${id}`));
  }
  return ids;
}
