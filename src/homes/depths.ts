import { usageError } from '../base/errors.ts';
import { distanceTo } from '../base/geometry.ts';
import { zonesIn } from '../base/zones-in.ts';
import { MAIN_SPACE } from '../content/zone-entry.ts';
import type { World, Zone } from '../core.ts';
import type { Floors } from './api.ts';
import { floorAt, indexAmong, standpointOf } from './floor-index.ts';

/**
 * The depths of an LDtk world as floors, the deepest first. `ground` is the space of depth 0. A
 * switch goes straight up or down, or to the nearest level where there is none above or below.
 */
export function depths(world: World, ground: string = MAIN_SPACE): Floors {
  const spaces = world.spaces
    .map((space) => ({ space, depth: depthOf(space, ground) }))
    .filter(({ depth }) => !Number.isNaN(depth))
    .sort((a, b) => a.depth - b.depth)
    .map(({ space }) => space);
  if (spaces.length === 0) throw usageError(`no zone is in a space named "${ground}"`);

  return {
    spaces,
    indexOf: (observer) => indexAmong(spaces, observer),
    switchTo(observer, index, options) {
      const point = standpointOf(observer);
      const space = floorAt(spaces, index, `"${ground}"`);
      const under = world.zonesAt({ ...point, space }).at(-1);
      const nearer = (a: Zone, b: Zone) =>
        distanceTo(b.bounds, point) < distanceTo(a.bounds, point) ? b : a;
      const at = under && options?.entry === undefined ? point : undefined;
      const level = under ?? zonesIn(world, space).reduce(nearer);
      return observer.travel(level.id, { at, ...options });
    },
  };
}

/** NaN for a space that is no depth of `ground`. */
function depthOf(space: string, ground: string): number {
  if (space === ground) return 0;
  const [, owner = MAIN_SPACE, depth] = /^(?:(.*)\/)?depth (-?\d+)$/.exec(space) ?? [];
  return owner === ground ? Number(depth) : Number.NaN;
}
