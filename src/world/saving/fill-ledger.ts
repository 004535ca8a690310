import { centreOf, offset } from '../../base/geometry.ts';
import type { SavedZone } from '../../saves/ledger.ts';
import type { EntityRecord, Snapshot, ZoneRecord } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';

type Needs = Pick<Parts, 'ledger' | 'zones' | 'graph'>;

/** Replaces the ledger's content with a snapshot's, fitted to the zones as they are drawn today. */
export function fillLedger({ zones: records, world, checkpoint }: Snapshot, parts: Needs): void {
  const { ledger, zones } = parts;
  const gone: SavedZone[] = [];
  ledger.clear();
  zones.clearTimes();

  for (const [key, record] of Object.entries(records)) {
    const { space, origin, leftAtMs = world.timeMs } = record;
    const present = zones.withKey(key);
    const zone = present ?? { key, space, origin, leftAtMs };
    if (present) {
      present.leftAtMs = leftAtMs;
      zones.remember(present);
    } else {
      gone.push(zone);
    }
    fileAll(record, zone, parts);
  }
  ledger.setCheckpoint(checkpoint);
  for (const zone of gone) rescueFrom(zone, parts);
}

function fileAll(
  { origin, entities = {}, cells = [] }: ZoneRecord,
  zone: SavedZone,
  { ledger }: Needs,
): void {
  // The author may have moved the zone since.
  const shift = offset(origin, zone.origin);
  const shifted = (record: EntityRecord): EntityRecord => {
    if (!record.at) return record;
    const [x, y, z] = record.at;
    return { ...record, at: [x + shift.x, y + shift.y, z + (shift.z ?? 0)] };
  };
  for (const [id, record] of Object.entries(entities)) ledger.file(zone, id, shifted(record));
  for (const edit of cells) ledger.editCell(zone, edit);
}

/** What had only come to a zone that is gone passes to the zone in its place. The rest is kept as it is. */
function rescueFrom(gone: SavedZone, { ledger, graph, zones }: Needs): void {
  const [first] = zones.byId.values();
  for (const [id, record] of [...ledger.entitiesIn(gone.key)]) {
    if (!record.at || (!record.birth && record.home === undefined)) continue;
    const point = { x: record.at[0], y: record.at[1], z: record.at[2] };
    const heir = record.outlivesZones
      ? graph.nearest(gone.space, point)
      : graph.ownerAt(gone.space, point);
    if (heir) {
      ledger.file(heir, id, record);
    } else if (record.outlivesZones && first) {
      // Its whole space is gone, and a game without its player cannot go on.
      const { x, y, z = record.at[2] } = centreOf(first.bounds);
      ledger.file(first, id, { ...record, at: [x, y, z] });
    }
  }
}
