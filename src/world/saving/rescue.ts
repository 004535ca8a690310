import { SINKING } from '../../base/anchor.ts';
import { boxAt, centreOf, inflate, type Point, touches } from '../../base/geometry.ts';
import type { SavedZone } from '../../saves/ledger.ts';
import type { EntityRecord } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { isRoom } from './saved-rooms.ts';

type Needs = Pick<Parts, 'ledger' | 'zones' | 'graph'>;

/** What had only come to a zone that is gone passes to the zone in its place. The rest is left as it is. */
export function rescue(id: string, record: EntityRecord, gone: SavedZone, parts: Needs): void {
  const { ledger, graph, zones } = parts;
  if (!record.at || (!record.birth && record.home === undefined)) return;
  const point = { x: record.at[0], y: record.at[1], z: record.at[2] };
  const { space } = gone;
  const heir = record.outlivesZones ? graph.nearest(space, point) : zoneAt(space, point, graph);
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
export function passOn(id: string, record: EntityRecord, zone: WorldZone, parts: Needs): void {
  if (!record.at) return;
  const [x, y, z] = record.at;
  if (touches(zone.bounds, boxAt({ x, y, z }))) return;
  const heir = zoneAt(zone.space, { x, y, z }, parts.graph);
  if (!heir || heir === zone) return;
  parts.ledger.file(heir, id, record.birth ? record : { home: zone.key, ...record });
}

/** Feet on a map's bottom edge are still in that map. */
function zoneAt(space: string, point: Point, graph: Needs['graph']): WorldZone | undefined {
  return graph.ownerAt(space, point) ?? graph.under(space, inflate(boxAt(point), SINKING)).at(-1);
}
