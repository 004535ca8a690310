import RBush from 'rbush';
import { inflate, TOUCH_DISTANCE, touches } from '../../base/geometry.ts';
import { toBBox } from '../../base/to-bbox.ts';
import type { Problem } from '../../content/decoder.ts';
import { zoneBehind } from '../../content/exits.ts';
import type { DoorMap, MappedZone, Marker } from './door-map.ts';
import type { KnownZones } from './sources-beside.ts';

interface Space {
  /** Whether most of its zones have a door, so that one with none is a room too. */
  readonly isRooms: boolean;
  /** The zones that can be walked to from a zone, with no door. */
  beside(zone: MappedZone): MappedZone[];
}

/** The rooms that no way leads to. A world with no door has none. */
export function* unreachableRooms(map: DoorMap, known: KnownZones): Generator<Problem> {
  const zones = [...map.zones.values()];
  if (zones.every(({ doors }) => doors.length === 0)) return;
  const spaces = spacesOf(zones, map);
  const waysIn = zones.filter((zone, index) => index === 0 || isWayIn(zone, map, known));
  const reached = new Set(waysIn);
  for (const zone of reached) {
    const beside = spaces.get(zone.entry.space)?.beside(zone) ?? [];
    for (const next of [...beside, ...waysOutOf(zone, map)]) if (next) reached.add(next);
  }

  for (const zone of zones) {
    const isRoom = zone.doors.length > 0 || spaces.get(zone.entry.space)?.isRooms;
    if (reached.has(zone) || !isRoom) continue;
    const { id, file } = zone.entry;
    const reason =
      'no way leads here from the start; add an exit, unless the game travels here itself';
    yield { severity: 'warning', code: 'unreachable-room', file, place: `zone "${id}"`, reason };
  }
}

/** A game may start at any `PlayerSpawn`, and a door to another source is one from it too. */
function isWayIn({ markers, doors }: MappedZone, map: DoorMap, known: KnownZones): boolean {
  const isElsewhere = (id = '') => id.includes('/') || known.unnamed.has(id);
  const leavesSource = (door: Marker) => !map.behind(door) && isElsewhere(zoneBehind(door));
  return markers.some(({ type }) => type === 'PlayerSpawn') || doors.some(leavesSource);
}

function waysOutOf({ doors, links }: MappedZone, map: DoorMap): (MappedZone | undefined)[] {
  const open = doors.filter((door) => !map.isAgainstOneWay(door));
  // An index may list a door's target as a link, although that door is closed from this side.
  const plain = links.filter((id) => !doors.some((door) => zoneBehind(door) === id));
  return [...open.map((door) => map.behind(door)), ...plain.map((id) => map.zones.get(id))];
}

function spacesOf(zones: readonly MappedZone[], map: DoorMap): Map<string, Space> {
  const names = new Set(zones.map(({ entry }) => entry.space));
  const zonesIn = (name: string) => zones.filter(({ entry }) => entry.space === name);
  return new Map([...names].map((name) => [name, spaceOf(zonesIn(name), map)]));
}

function spaceOf(zones: readonly MappedZone[], map: DoorMap): Space {
  const holdsForMost = (test: (zone: MappedZone) => boolean) =>
    2 * zones.filter(test).length > zones.length;
  const isRooms = holdsForMost(({ doors }) => doors.length > 0);
  // Nobody draws doors between touching zones that can be walked across.
  const hasDoorToNeighbour = ({ doors, bounds, entry }: MappedZone) =>
    doors
      .flatMap((door) => map.behind(door) ?? [])
      .some(
        (to) => to.entry !== entry && to.entry.space === entry.space && touches(to.bounds, bounds),
      );
  if (holdsForMost(hasDoorToNeighbour)) return { isRooms, beside: () => [] };

  const tree = new RBush<ReturnType<typeof toBBox> & { zone: MappedZone }>();
  tree.load(zones.map((zone) => ({ ...toBBox(zone.bounds), zone })));
  const beside = ({ bounds }: MappedZone) =>
    tree
      .search(toBBox(inflate(bounds, TOUCH_DISTANCE)))
      .map(({ zone }) => zone)
      .filter((zone) => touches(zone.bounds, bounds));
  return { isRooms, beside };
}
