import type { Point, Size } from '../../base/geometry.ts';
import { counterpartOf, exitsLeading } from '../../content/exits.ts';
import type { Entity } from '../../entities/entity.ts';
import type { WorldZone } from '../world-zone.ts';
import type { Zones } from '../zones.ts';
import { arrivalIn, justInside, middleIn } from './arrival.ts';

/** What an exit says, kept apart from the entity, which may unload before its trip ends. */
export class Destination {
  readonly zone: WorldZone | undefined;
  readonly #exit: Pick<Entity, 'type' | 'name' | 'props' | 'zone'>;
  readonly #zones: Zones;
  /** The exits of its zone that lead to the same one. */
  readonly #waysThere: readonly Entity[];

  constructor(exit: Entity, zones: Zones) {
    const { type, name, props, zone } = exit;
    this.#exit = { type, name, props, zone };
    this.#zones = zones;
    this.zone = zoneBehind(exit, zones);
    const leadsThere = (other: Entity) => zoneBehind(other, zones) === this.zone;
    this.#waysThere = exitsLeading(zone.entities, leadsThere);
  }

  /** The entry or the paired door, once the zone has loaded. */
  get #counterpart(): Entity | undefined {
    const entities = [...(this.zone?.entities ?? [])];
    const leadsBack = (door: Entity) => zoneBehind(door, this.#zones) === this.#exit.zone;
    const referred = entities.find(({ id }) => id === this.#exit.props.to);
    return referred ?? counterpartOf(this.#exit, this.#waysThere, entities, leadsBack);
  }

  /** Whether the paired door leads here and may not be gone back through. */
  get isAgainstOneWay(): boolean {
    const door = this.#counterpart;
    if (door?.type !== 'Exit' || door.props.oneWay !== true) return false;
    const back = new Destination(door, this.#zones).#counterpart;
    return back?.props === this.#exit.props;
  }

  pointIn(zone: WorldZone, player?: Size): Point {
    const marker = this.#counterpart;
    if (!marker) return arrivalIn(zone, undefined, player);
    return marker.type === 'Exit' ? justInside(marker, player) : middleIn(marker.bounds, player);
  }
}

function zoneBehind({ zone, props: { to } }: Entity, zones: Zones): WorldZone | undefined {
  const from = zones.get(zone.id);
  if (!from || typeof to !== 'string' || to === '') return undefined;
  return zones.get(zones.idSeenFrom(from, to)) ?? zones.homeOf(to);
}
