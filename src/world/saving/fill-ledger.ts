import { offset, type Point, translate } from '../../base/geometry.ts';
import { movedBy } from '../../base/moved-by.ts';
import { renumbered } from '../../saves/edited-cells.ts';
import type { SavedZone } from '../../saves/ledger.ts';
import type { CellSize, EntityRecord, Snapshot, ZoneRecord } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { hasShrunk, passOn, rescue, type ShrunkZone } from './rescue.ts';
import { isRoom, keptInRoom } from './saved-rooms.ts';

type Needs = Pick<Parts, 'ledger' | 'zones' | 'graph' | 'relocations' | 'population'>;

interface GrownLayer {
  /** The columns at its left and the rows at its top that a save does not know. */
  readonly newCells: Point;
  readonly size: CellSize;
}

/** Replaces the ledger's content with a snapshot's, fitted to the zones as they are drawn today. */
export function fillLedger({ zones: records, world, checkpoint }: Snapshot, parts: Needs): void {
  const { ledger, zones } = parts;
  const gone: SavedZone[] = [];
  const shrunk: ShrunkZone[] = [];
  ledger.clear();
  zones.clearTimes();

  for (const [key, record] of Object.entries(records)) {
    const { space, origin, bounds, wallsHash, leftAtMs = world.timeMs } = record;
    const present = zones.withKey(key);
    const zone = present ?? { key, space, entry: { origin, bounds }, wallsHash, leftAtMs };
    if (present) zones.remember(Object.assign(present, { leftAtMs, wallsHash }));
    else gone.push(zone);
    const oldBounds = bounds && translate(bounds, movedBy(record, present?.entry));
    if (present && oldBounds && hasShrunk(present.entry.bounds, oldBounds))
      shrunk.push({ zone: present, oldBounds });
    fileAll(record, zone, parts);
  }

  // With their old bounds, so that a respawn finds them shrunk too.
  const keys = shrunk.map(({ zone }) => zone.key);
  const asSaved = Object.fromEntries(keys.map((key) => [key, records[key] ?? null]));
  ledger.setCheckpoint(checkpoint && { ...checkpoint, zones: { ...asSaved, ...checkpoint.zones } });
  for (const zone of gone) {
    for (const [id, record] of [...ledger.entitiesIn(zone.key)]) rescue(id, record, zone, parts);
  }
  for (const one of shrunk) {
    for (const [id, record] of [...ledger.entitiesIn(one.zone.key)]) passOn(id, record, one, parts);
  }
  for (const record of Object.values(records)) sendForThoseOnBorders(record, parts);
}

/** Gives a zone that has just been added the records that were kept while the world lacked it. */
export function takeUpRecords(zone: WorldZone, parts: Needs): void {
  const record = parts.ledger.recordOf(zone.key);
  if (!record) return;
  parts.ledger.forget(zone.key);
  zone.leftAtMs = record.leftAtMs;
  zone.wallsHash = record.wallsHash;
  fileAll(record, zone, parts);
  sendForThoseOnBorders(record, parts);
  recallVisitors(zone, parts);
}

/** Those whose own zone has loaded meanwhile have started there as drawn. */
function recallVisitors(zone: WorldZone, { ledger, population }: Needs): void {
  for (const [id, { at, home }] of ledger.entitiesIn(zone.key)) {
    const entity = population.roster.byId.get(id);
    if (!at || !entity?.waitsAt(home)) continue;
    const [x, y, z] = at;
    population.carry(entity, zone, { x, y, z });
  }
}

/** Only its box tells which zone such an entity is in, so it cannot wait for either to load. */
function sendForThoseOnBorders({ entities = {} }: ZoneRecord, parts: Needs): void {
  const { ledger, zones, relocations } = parts;
  for (const [id, { onBorder }] of Object.entries(entities)) {
    const filed = onBorder && ledger.find(id);
    if (filed && zones.withKey(filed.zone.key)) relocations.sendFor(id);
  }
}

function fileAll(saved: ZoneRecord, zone: SavedZone, parts: Needs): void {
  const { ledger, zones, graph } = parts;
  const { entities = {}, cells = [], cellSizes = {} } = saved;
  const present = zones.withKey(zone.key);
  const room = isRoom(zone) && present;
  const shift = movedBy(saved, present?.entry);
  const shifted = (record: EntityRecord): EntityRecord => {
    if (!record.at) return record;
    const [x, y, z] = record.at;
    const moved = { x: x + shift.x, y: y + shift.y };
    const place = room ? keptInRoom(room, moved, graph.ownerAt(room.space, moved)) : moved;
    return { ...record, at: [place.x, place.y, z + (shift.z ?? 0)] };
  };
  for (const [id, record] of Object.entries(entities)) ledger.file(zone, id, shifted(record));

  const growth = offset(zone.entry.origin, translate(saved.origin, shift));
  const layers = new Map<string, GrownLayer>();
  for (const [name, size] of Object.entries(cellSizes)) layers.set(name, grown(size, growth));
  for (const edit of cells) {
    const layer = layers.get(edit.layer);
    ledger.editCell(zone, layer ? renumbered(edit, layer.newCells) : edit, layer?.size);
  }
}

/** Cells count from the origin. What is left of the growth at the left and top waits for the zone's load. */
function grown(size: CellSize, growth: Point): GrownLayer {
  const { width, height, remainder } = size;
  const newCells = { x: Math.round(growth.x / width), y: Math.round(growth.y / height) };
  if (!remainder) return { newCells, size };
  const rest = { x: growth.x - newCells.x * width, y: growth.y - newCells.y * height };
  return { newCells, size: { ...size, remainder: translate(remainder, rest) } };
}
