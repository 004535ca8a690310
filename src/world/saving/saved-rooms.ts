import { boxAt, centreOf, overlaps, type Point } from '../../base/geometry.ts';
import type { SavedZone } from '../../saves/ledger.ts';
import type { WorldZone } from '../world-zone.ts';

/**
 * Whether a saved zone was a room or a floor, which alone state their walls. Rooms are laid out for
 * the author, so the one that is in another's place now does not stand for it, as a map would.
 */
export function isRoom(saved: Pick<SavedZone, 'wallsHash'> | undefined): boolean {
  return saved?.wallsHash !== undefined;
}

/** A place that was saved in a room, or the room's middle if it has shrunk and lost it to `claimant`. */
export function keptInRoom(room: WorldZone, place: Point, claimant = room): Point {
  const isLost = claimant !== room && !overlaps(room.bounds, boxAt(place));
  return isLost ? centreOf(room.bounds) : place;
}
