import { usageError } from '../base/errors.ts';
import { decodeText, parseJson } from '../base/files.ts';
import { withRetries } from '../base/retry.ts';
import { type Config, optionsOf } from '../entities/prefabs.ts';
import { OpenSource } from './open-source.ts';
import type { Platform } from './platform.ts';
import { RunningWorld } from './running-world.ts';
import type { World, WorldOptions } from './world.ts';
import type { Index } from './zones.ts';

export async function openWorldOn(platform: Platform, options: WorldOptions): Promise<World> {
  const given = [options.source].flat();
  if (given.length === 0 || given.some((source) => typeof source?.open !== 'function')) {
    throw usageError("openWorld() needs a source, such as tiled('maps/island.world')");
  }
  const opening = new AbortController();
  const sources = given.map((source) => new OpenSource(source));
  let world: RunningWorld | undefined;
  try {
    const [index, configs] = await Promise.all([
      readIndex(sources, opening.signal),
      readConfigs(options, platform, opening.signal),
    ]);
    world = new RunningWorld(options, { platform, index, configs });
    world.start();
    if (options.restore !== undefined && options.restore !== null)
      await world.restore(options.restore);
    return world;
  } catch (error) {
    opening.abort();
    if (world) world.dispose();
    else for (const source of sources) source.reader.dispose();
    throw error;
  }
}

async function readIndex(sources: readonly OpenSource[], signal: AbortSignal): Promise<Index> {
  const read = async (source: OpenSource) => [source, await source.readIndex(signal)] as const;
  return new Map(await Promise.all(sources.map(read)));
}

/** Each prefab's config file, by the prefab's name. Several may share one. */
async function readConfigs(
  { prefabs = {} }: WorldOptions,
  platform: Platform,
  signal: AbortSignal,
) {
  const files = new Map<string, Promise<Config>>();
  const read = async (url: string): Promise<Config> => {
    const bytes = await withRetries(() => platform.files.read(url, signal), signal);
    return { url, data: parseJson(decodeText(bytes), url) };
  };
  const configs = Object.entries(prefabs).flatMap(([type, prefab]) => {
    const { config } = optionsOf(prefab);
    if (config === undefined) return [];
    const url = platform.resolve(config);
    const file = files.get(url) ?? read(url);
    files.set(url, file);
    return [file.then((content) => [type, content] as const)];
  });
  return new Map(await Promise.all(configs));
}
