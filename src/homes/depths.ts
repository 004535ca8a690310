import { usageError } from '../base/errors.ts';
import { distanceTo } from '../base/geometry.ts';
import { MAIN_SPACE } from '../content/zone-entry.ts';
import type { World, Zone } from '../core.ts';
import type { Floors } from './api.ts';
import { floorAt, indexAmong, standpointOf } from './floor-index.ts';

/**
 * The depths of an LDtk world as floors, the deepest first. `ground` is the space of depth 0. A
 * switch goes straight up or down, or to the nearest level where there is none above or below.
 */
export function depths(world: World, ground: string = MAIN_SPACE): Floors {
  const zonesByDepth = new Map<number, [Zone, ...Zone[]]>();
  for (const zone of world.zones.values()) {
    const depth = depthOf(zone.space, ground);
    if (depth === undefined) continue;
    const known = zonesByDepth.get(depth);
    if (known) known.push(zone);
    else zonesByDepth.set(depth, [zone]);
  }
  if (zonesByDepth.size === 0) throw usageError(`no zone is in a space named "${ground}"`);
  const floors = [...zonesByDepth].sort(([a], [b]) => a - b).map(([, zones]) => zones);
  const spaces = floors.map(([zone]) => zone.space);

  return {
    spaces,
    indexOf: (observer) => indexAmong(spaces, observer),
    switchTo(observer, index, options) {
      const point = standpointOf(observer);
      const zones = floorAt(floors, index, `"${ground}"`);
      const under = world.zonesAt({ ...point, space: zones[0].space }).at(-1);
      const nearer = (a: Zone, b: Zone) =>
        distanceTo(b.bounds, point) < distanceTo(a.bounds, point) ? b : a;
      const at = under && options?.entry === undefined ? point : undefined;
      return observer.travel((under ?? zones.reduce(nearer)).id, { at, ...options });
    },
  };
}

function depthOf(space: string, ground: string): number | undefined {
  if (space === ground) return 0;
  const [, owner = MAIN_SPACE, depth] = /^(?:(.*)\/)?depth (-?\d+)$/.exec(space) ?? [];
  return depth !== undefined && owner === ground ? Number(depth) : undefined;
}
