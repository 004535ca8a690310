import { isJsonObject } from '../../base/json.ts';
import type { Problem } from '../../content/decoder.ts';
import { doorsAmong } from '../../content/exits.ts';
import type { DoorMap, MappedZone, Marker } from './door-map.ts';
import type { KnownZones } from './sources-beside.ts';

type Fault = Pick<Problem, 'severity' | 'code' | 'reason'>;

const error = (code: string, reason: string): Fault => ({ severity: 'error', code, reason });
const warning = (code: string, reason: string): Fault => ({ severity: 'warning', code, reason });

/** What is wrong with each exit and entry of a world. */
export function* doorProblems(map: DoorMap, known: KnownZones): Generator<Problem> {
  for (const zone of map.zones.values()) {
    for (const marker of zone.markers) {
      const fault = zone.doors.includes(marker)
        ? doorFault(marker, map, known)
        : entryFault(marker);
      const label = marker.name ? `"${marker.name}"` : marker.id;
      const place = `zone "${zone.entry.id}", ${marker.type.toLowerCase()} ${label}`;
      if (fault) yield { ...fault, file: zone.entry.file, place };
    }
  }
}

function entryFault(entry: Marker): Fault | undefined {
  if (entry.type !== 'Entry') return undefined;
  if (entry.ground !== 'free') {
    const where = entry.ground === 'solid' ? 'inside a wall' : 'outside its zone';
    return error('entry-in-wall', `it is ${where}; move it onto free ground`);
  }
  if (entry.name === '' || !hasNamesake(entry)) return undefined;
  return error('duplicate-name', 'another entry of the zone has this name; rename one');
}

function doorFault(door: Marker, map: DoorMap, known: KnownZones): Fault | undefined {
  const { to, entry } = door.props;
  const behind = map.behind(door);
  // A broken reference and a zone that cannot be read are reported by themselves.
  if (!behind) return typeof to === 'string' ? targetFault(to, known) : undefined;
  const there = `zone "${behind.entry.id}"`;
  const other = map.counterpartOf(door);
  if (other) return pairFault(door, other, map);
  if (isJsonObject(to)) return undefined;
  if (!entry) return missingPair(door, behind);
  const reason = `${there} has no entry or exit named ${JSON.stringify(entry)}; correct or add it`;
  return error('unknown-target', reason);
}

/** The zones of a named source are `name/id`, and that source may be anywhere. */
function targetFault(id: string, { ids, unnamed }: KnownZones): Fault | undefined {
  if (ids.has(id)) return undefined;
  const world = unnamed.get(id);
  if (world) {
    const reason = `it leads to "${id}", a zone of ${world}; if that source has a name, add it as a prefix`;
    return warning('unknown-target', reason);
  }
  const folder = id.slice(0, id.indexOf('/') + 1);
  const reason = `it leads to "${id}", which is no zone of this world or one beside it`;
  const isOwn = [...ids].some((known) => known.startsWith(folder));
  return isOwn
    ? error('unknown-target', `${reason}; correct it`)
    : warning('unknown-target', `${reason}; that is right only if another source has it`);
}

function missingPair(door: Marker, behind: MappedZone): Fault | undefined {
  const reason = `zone "${behind.entry.id}" has no exit that leads back; add one, or give this one an entry`;
  const hasSpawn = behind.markers.some(({ type }) => type === 'PlayerSpawn');
  if (!hasSpawn) return error('unpaired-door', reason);
  if (door.props.oneWay === true) return undefined;
  return warning('unpaired-door', `${reason}, or mark it oneWay to arrive at the PlayerSpawn`);
}

function pairFault(door: Marker, other: Marker, map: DoorMap): Fault | undefined {
  if (other.type !== 'Exit') return undefined;
  const { to, entry, oneWay } = door.props;
  const there = `zone "${other.zone.entry.id}"`;
  const isChosen = isJsonObject(to) || to === other.id;
  if (!isChosen && entry && hasNamesake(other)) {
    return error('duplicate-name', `${there} has two exits named "${other.name}"; rename one`);
  }
  const waysBack = map.doorsBetween(other.zone, door.zone);
  const waysThere = map.doorsBetween(door.zone, other.zone);
  const allPair = doorsAmong(waysBack, waysThere).length === doorsAmong(waysThere, waysBack).length;
  if (!isChosen && !entry && waysBack.length > 1 && !allPair) {
    const reason = `${waysBack.length} exits of ${there} lead back; name one as this one's entry`;
    return warning('unpaired-door', reason);
  }
  if (oneWay === true || waysBack.includes(other)) return undefined;
  const reason = `its door in ${there} does not lead back; correct that, or mark this one oneWay`;
  return warning('unpaired-door', reason);
}

function hasNamesake(marker: Marker): boolean {
  const { type, name, zone } = marker;
  return zone.markers.some((each) => each !== marker && each.type === type && each.name === name);
}
