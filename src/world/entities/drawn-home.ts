import type { WorldZone } from '../world-zone.ts';
import type { Zones } from '../zones.ts';

/** The zone that an entity was drawn in, for an id that a game gives, where that can be told. */
export function drawnHomeOf(id: string, zones: Zones): WorldZone | undefined {
  // A reference that the author left empty is null.
  if (!id) return undefined;
  const home = zones.homeOf(id);
  // A game may name what it spawns as it names a map, such as a smith and the smith's shop.
  return home?.id === id ? undefined : home;
}
