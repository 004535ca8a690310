import { jsonOfFile } from '../base/files.ts';
import { withRetries } from '../base/retry.ts';
import { Enemy } from '../entities/enemy.ts';
import {
  type Config,
  optionsOf,
  type Prefab,
  type PrefabPart,
  type PrefabTable,
} from '../entities/prefabs.ts';
import { checkOptions } from './check-options.ts';
import { OpenSource } from './open-source.ts';
import type { Platform } from './platform.ts';
import { RunningWorld } from './running-world.ts';
import type { World, WorldOptions } from './world.ts';
import type { Index } from './zones.ts';

export async function openWorldOn(platform: Platform, options: WorldOptions): Promise<World> {
  checkOptions(options);
  const opening = new AbortController();
  const sources: OpenSource[] = [];
  let world: RunningWorld | undefined;
  try {
    for (const source of [options.source].flat()) sources.push(new OpenSource(source));
    const [index, prefabs] = await Promise.all([
      readIndex(sources, opening.signal),
      readPrefabs(options, platform, opening.signal),
    ]);
    world = new RunningWorld(options, { platform, index, prefabs });
    world.start();
    if (options.restore !== undefined && options.restore !== null)
      await world.restore(options.restore);
    world.finishOpening();
    return world;
  } catch (error) {
    opening.abort();
    if (world) world.dispose();
    else for (const source of sources) source.close();
    throw error;
  }
}

async function readIndex(sources: readonly OpenSource[], signal: AbortSignal): Promise<Index> {
  const read = async (source: OpenSource) => [source, await source.readIndex(signal)] as const;
  return new Map(await Promise.all(sources.map(read)));
}

/** zonekit's own prefabs, the plugins' and the game's, each with its config file. Several may share one. */
async function readPrefabs(
  { prefabs = {}, plugins = [] }: WorldOptions,
  platform: Platform,
  signal: AbortSignal,
): Promise<PrefabPart[]> {
  const files = new Map<string, Promise<Config>>();
  const read = async (url: string): Promise<Config> => {
    const bytes = await withRetries(() => platform.files.read(url, signal), signal);
    return { url, data: jsonOfFile(bytes, url) };
  };
  const readJson = (location: string | URL) => {
    const url = platform.resolve(location);
    const file = files.get(url) ?? read(url);
    files.set(url, file);
    return file;
  };
  const partOf = async ([type, prefab]: [string, Prefab]): Promise<PrefabPart> => {
    const options = optionsOf(type, prefab);
    const file = options.config === undefined ? undefined : await readJson(options.config);
    return { ...options, type, file };
  };
  const brought = await Promise.all(plugins.map((plugin) => plugin.prefabs?.(readJson) ?? {}));
  const tables: PrefabTable[] = [{ Enemy: [Enemy] }, ...brought, prefabs];
  return Promise.all(tables.flatMap((table) => Object.entries(table)).map(partOf));
}
