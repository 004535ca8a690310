import { usageError } from '../base/errors.ts';
import { OpenSource } from './open-source.ts';
import type { Platform } from './platform.ts';
import { RunningWorld } from './running-world.ts';
import type { World, WorldOptions } from './world.ts';

export async function openWorldOn(platform: Platform, options: WorldOptions): Promise<World> {
  const given = [options.source].flat();
  if (given.length === 0 || given.some((source) => typeof source?.open !== 'function')) {
    throw usageError("openWorld() needs a source, such as tiled('maps/island.world')");
  }
  const opening = new AbortController();
  const sources = given.map((source) => new OpenSource(source));
  let world: RunningWorld | undefined;
  try {
    const index = await Promise.all(
      sources.map(async (source) => [source, await source.readIndex(opening.signal)] as const),
    );
    world = new RunningWorld(new Map(index), options, platform);
    world.start();
    return world;
  } catch (error) {
    opening.abort();
    if (world) world.dispose();
    else for (const source of sources) source.reader.dispose();
    throw error;
  }
}
