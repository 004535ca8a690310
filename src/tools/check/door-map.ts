import { type Box, boxAt, centreOf, columnOf, touches, translate } from '../../base/geometry.ts';
import { isJsonObject } from '../../base/json.ts';
import { counterpartOf, exitsLeading, zoneBehind } from '../../content/exits.ts';
import { boundsOf } from '../../content/outline.ts';
import type { Props } from '../../content/props.ts';
import { isSolidAt } from '../../content/solid.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import type { ZoneEntry } from '../../content/zone-entry.ts';

/** An `Exit`, an `Entry` or a `PlayerSpawn`. */
export interface Marker {
  readonly id: string;
  readonly type: string;
  readonly name: string;
  readonly props: Props;
  readonly zone: MappedZone;
  /** In its zone's own coordinates. */
  readonly bounds: Box;
  /** What its middle lies on. */
  readonly ground: 'free' | 'solid' | 'outside';
}

export interface MappedZone {
  readonly entry: ZoneEntry;
  readonly bounds: Box;
  readonly links: readonly string[];
  readonly markers: Marker[];
  /** The exits that say where they lead. Any other is a game's own idea of an exit. */
  readonly doors: Marker[];
}

const MARKER_TYPES = ['Exit', 'Entry', 'PlayerSpawn'];

/** All that travel needs of a world's zones, kept after their content has gone. */
export class DoorMap {
  /** The zones that could be read, in the file's order. */
  readonly zones = new Map<string, MappedZone>();
  readonly #markers = new Map<string, Marker>();

  add(entry: ZoneEntry, content: ZoneContent): void {
    if (this.zones.has(entry.id)) return;
    const bounds = translate(content.bounds, entry.origin);
    const links = [...(entry.links ?? []), ...content.links];
    const zone: MappedZone = { entry, bounds, links, markers: [], doors: [] };
    this.zones.set(entry.id, zone);
    for (const object of content.objects) {
      const { id, type, name, props } = object;
      if (!MARKER_TYPES.includes(type)) continue;
      const box = content.model ? translate(object.box, object) : boundsOf(object);
      const ground = groundUnder(content.model ? boxAt(object) : box, content);
      const marker = { id, type, name, props, zone, bounds: box, ground };
      this.#markers.set(id, marker);
      zone.markers.push(marker);
      if (zoneBehind(marker) !== undefined) zone.doors.push(marker);
    }
  }

  behind(door: Marker): MappedZone | undefined {
    return this.zones.get(zoneBehind(door) ?? '') ?? this.#referredBy(door)?.zone;
  }

  /** The entry or the paired door at which a door comes out. */
  counterpartOf(door: Marker): Marker | undefined {
    const markers = this.behind(door)?.markers ?? [];
    const waysThere = this.doorsBetween(door.zone, this.behind(door));
    const leadsBack = (other: Marker) => this.behind(other) === door.zone;
    return this.#referredBy(door) ?? counterpartOf(door, waysThere, markers, leadsBack);
  }

  doorsBetween(from: MappedZone, to: MappedZone | undefined): Marker[] {
    return exitsLeading(from.doors, (door) => this.behind(door) === to);
  }

  isAgainstOneWay(door: Marker): boolean {
    const other = this.counterpartOf(door);
    return other?.props.oneWay === true && this.counterpartOf(other) === door;
  }

  #referredBy({ props: { to } }: Marker): Marker | undefined {
    const id = isJsonObject(to) ? to.$ref : to;
    return typeof id === 'string' ? this.#markers.get(id) : undefined;
  }
}

function groundUnder(box: Box, content: ZoneContent): Marker['ground'] {
  const middle = centreOf(box);
  if (!touches(columnOf(content.bounds), boxAt(middle))) return 'outside';
  return isSolidAt(content, middle) ? 'solid' : 'free';
}
