import { anchorJustInside } from '../../base/anchor.ts';
import {
  type Box,
  boxAt,
  centreOf,
  contains,
  inflate,
  type Point,
  TOUCH_DISTANCE,
  touches,
} from '../../base/geometry.ts';
import type { SavedZone } from '../../saves/ledger.ts';
import type { EntityRecord } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { isRoom } from './saved-rooms.ts';

type Needs = Pick<Parts, 'ledger' | 'zones' | 'graph'>;

export interface ShrunkZone {
  readonly zone: WorldZone;
  /** As it was saved, and moved as its entities have been. */
  readonly oldBounds: Box;
}

/** Whether any of the old bounds is lost, whatever is gained. Moving those may have rounded them. */
export function hasShrunk(bounds: Box, oldBounds: Box): boolean {
  return !contains(inflate(bounds, TOUCH_DISTANCE), oldBounds);
}

/** What had only come to a zone that is gone passes to the zone in its place. The rest is left as it is. */
export function rescue(id: string, record: EntityRecord, gone: SavedZone, parts: Needs): void {
  const { ledger, graph, zones } = parts;
  if (!record.at || (!record.birth && record.home === undefined)) return;
  const point = { x: record.at[0], y: record.at[1], z: record.at[2] };
  const { space } = gone;
  const heir = record.outlivesZones
    ? graph.nearest(space, point)
    : graph.ownerAt(space, offTheEdge(gone.entry.bounds, point));
  const [first] = zones;
  if (heir && !isRoom(gone)) {
    ledger.file(heir, id, record);
  } else if (record.outlivesZones && first) {
    // No zone stands for the one that is gone, and a game without its player cannot go on.
    const { x, y, z = record.at[2] } = centreOf(first.bounds);
    ledger.file(first, id, { ...record, at: [x, y, z] });
  }
}

/** What is in a part that the author has split off passes to the zone there, which may load alone. */
export function passOn(id: string, record: EntityRecord, shrunk: ShrunkZone, parts: Needs): void {
  if (!record.at) return;
  const { zone, oldBounds } = shrunk;
  const [x, y, z] = record.at;
  const point = offTheEdge(oldBounds, { x, y, z });
  if (touches(zone.bounds, boxAt(point))) return;
  const heir = parts.graph.ownerAt(zone.space, point);
  if (!heir || heir === zone) return;
  parts.ledger.file(heir, id, record.birth ? record : { home: zone.key, ...record });
}

/** A record has no box. But one that a flat map kept on its bottom or right edge was feet in that map. */
function offTheEdge(bounds: Box | undefined, point: Point): Point {
  if (!bounds || bounds.z !== undefined) return point;
  const isOnRight = point.x >= bounds.x + bounds.width;
  const isOnBottom = point.y >= bounds.y + bounds.height;
  return anchorJustInside(point, { x: isOnRight ? -1 : 0, y: isOnBottom ? -1 : 0 });
}
