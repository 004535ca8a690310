import { boxAt, centreOf, columnOf, touches } from '../../base/geometry.ts';
import type { Observer, World, Zone } from '../../core.ts';
import type { Reach } from './reaches.ts';

/**
 * The zones that a player's body waits for though it may not touch their bounds, which are only the
 * triggers' until a zone has loaded. A save may put the player on a roof above them, or in a pit below.
 */
export function awaitedZones(
  world: World,
  observer: Observer,
  { sweep, zones }: Reach,
  wasHeld: boolean,
): Zone[] {
  const { player } = observer;
  // A game need not move its player's entity along with the body.
  const own = player && touches(sweep, player.bounds) ? player.zone : undefined;
  const beneath = zones.length === 0 ? zoneBeneath(world, observer) : undefined;
  // A failed zone's wall bears one who jumps onto it, but would be no roof for one who was saved there.
  const waitsForRetry = wasHeld && zones.length === 0;
  const isToCome = ({ state, status, isRemoved }: Zone) =>
    state === 'unloaded' && !isRemoved && (waitsForRetry || status !== 'failed');
  return [own, beneath].filter((zone) => zone !== undefined).filter(isToCome);
}

function zoneBeneath(world: World, observer: Observer): Zone | undefined {
  const centre = centreOf(observer);
  const column = world.zonesAt({ ...columnOf(boxAt(centre)), space: observer.space });
  const below = column.filter((zone) => topOf(zone) <= centre.y);
  return below.sort((a, b) => topOf(b) - topOf(a))[0];
}

function topOf({ bounds }: Zone): number {
  return bounds.y + bounds.height;
}
