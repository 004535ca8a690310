import type { Zone } from '../../core.ts';
import { type Footprint, footprintOf, isBehind, liesOn } from './footprint.ts';

interface OfZone {
  readonly zone: Zone;
}

interface SlantedMap {
  readonly top: number;
  readonly footprint: Footprint;
  /** Its own footprint, or that of the lowest map under it. */
  lowest: Footprint;
}

/**
 * Zones in the order in which to draw them, so that tall tiles cover the zone behind as they would
 * within one map, and a small map covers a large one that it lies on.
 */
export function backToFront<Item extends OfZone>(items: Iterable<Item>): Item[] {
  const fromTheTop = [...items].sort(compareCorners);
  const waiting = slantedMapsOf(fromTheTop);
  if (waiting.size === 0) return fromTheTop;

  // No one number orders slanted maps: a long one can be behind a map that is higher up than it.
  const ordered = new Set<Item>();
  function add(item: Item): void {
    const map = waiting.get(item);
    if (map) {
      waiting.delete(item);
      const bottom = map.top + item.zone.bounds.height;
      for (const [otherItem, other] of waiting) {
        // The rest are lower still, so none is behind it.
        if (other.top >= bottom) break;
        if (covers(map, other)) add(otherItem);
      }
    }
    ordered.add(item);
  }
  for (const item of fromTheTop) add(item);
  return [...ordered];
}

/** The id settles a tie, or the picture would depend on which zone came first. */
function compareCorners({ zone: first }: OfZone, { zone: second }: OfZone): number {
  const a = first.bounds;
  const b = second.bounds;
  const largerFirst = b.width * b.height - a.width * a.height;
  return a.y - b.y || a.x - b.x || largerFirst || (first.id < second.id ? -1 : 1);
}

function slantedMapsOf<Item extends OfZone>(items: readonly Item[]): Map<Item, SlantedMap> {
  const maps = new Map<Item, SlantedMap>();
  for (const item of items) {
    const footprint = footprintOf(item.zone);
    if (footprint) maps.set(item, { top: item.zone.bounds.y, footprint, lowest: footprint });
  }
  const largestFirst = [...maps.values()].sort((a, b) => b.footprint.area - a.footprint.area);
  for (const map of largestFirst) map.lowest = lowestUnder(map.footprint, largestFirst);
  return maps;
}

function lowestUnder(small: Footprint, largestFirst: readonly SlantedMap[]): Footprint {
  for (const { footprint, lowest } of largestFirst) {
    if (footprint.area <= small.area) break;
    if (liesOn(small, footprint)) return lowest;
  }
  return small;
}

/** A map takes its turn with the one under it, or a chain of neighbours could put it behind that. */
function covers(map: SlantedMap, other: SlantedMap): boolean {
  if (map.lowest !== other.lowest) return isBehind(other.lowest, map.lowest);
  if (liesOn(other.footprint, map.footprint)) return false;
  return liesOn(map.footprint, other.footprint) || isBehind(other.footprint, map.footprint);
}
