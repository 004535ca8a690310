// Doors may lead to other sources. Those are looked for beside the world, since only the game knows them.
import { readdir } from 'node:fs/promises';
import { resolvePath } from '../../base/files.ts';
import { readEachOnce } from '../../sources/read-once.ts';
import { WorldFiles } from '../world-files.ts';
import type { DoorMap } from './door-map.ts';

const WORLD_OR_MAP = /\.(world|ldtk|tmx|tmj|jsonc?)$/i;
/** Not a single map, which is more likely to have been left out of this world. */
const WORLD = /(\.world|\.ldtk|(rooms|world)\.jsonc?)$/i;

export interface KnownZones {
  /** The world's own, and as `name/id` those of a world beside it whose file's name begins `name.`. */
  readonly ids: ReadonlySet<string>;
  /** The files of the worlds beside it by their zones' ids, as a source with no name has them. */
  readonly unnamed: ReadonlyMap<string, string>;
}

/** The zones that a world's doors may lead to. */
export async function knownZones(
  url: string,
  ownIds: readonly string[],
  map: DoorMap,
): Promise<KnownZones> {
  const known = { ids: new Set(ownIds), unnamed: new Map<string, string>() };
  const doors = [...map.zones.values()].flatMap((zone) => zone.doors);
  const targets = doors.filter((door) => !map.behind(door)).map(({ props }) => `${props.to}`);
  if (targets.length === 0 || !url.startsWith('file:')) return known;

  const files = await readdir(new URL('.', url));
  const idsIn = readEachOnce(async (world) => (world === url ? ownIds : readIds(world)));
  for (const file of files.filter((each) => WORLD_OR_MAP.test(each))) {
    const prefix = `${file.split('.')[0]}/`;
    if (!targets.some((to) => to.startsWith(prefix))) continue;
    for (const id of await idsIn(resolvePath(url, file))) known.ids.add(prefix + id);
  }
  if (targets.every((to) => known.ids.has(to))) return known;
  for (const file of files.filter((each) => WORLD.test(each))) {
    for (const id of await idsIn(resolvePath(url, file))) known.unnamed.set(id, file);
  }
  return known;
}

async function readIds(url: string): Promise<string[]> {
  // What is wrong with another world is for its own check to say.
  const entries = await new WorldFiles(url).index().catch(() => []);
  return entries.map(({ id }) => id);
}
