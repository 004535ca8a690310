import { type Box, contains, union } from '../../base/geometry.ts';
import type { WorldZone } from '../world-zone.ts';
import { PlaceIndex } from './place-index.ts';
import { StillPlaces } from './still-places.ts';
import type { Group, WorldEntity } from './world-entity.ts';

/** Up to this many in a zone are searched one by one, which is as fast as an index. */
const FEW = 64;

/** The groups of the zones in memory, by place. None is indexed until the first search after it came. */
export class ZoneGroups {
  readonly #new = new Map<Group, WorldZone>();
  /** By a box around the zone and every member. It only grows, which errs on the safe side. */
  readonly #index = new PlaceIndex<Group>();
  readonly #crowded = new Map<Group | undefined, StillPlaces>();

  get all(): Group[] {
    return [...this.#index.all, ...this.#new.keys()];
  }

  add(group: Group, zone: WorldZone): void {
    this.#new.set(group, zone);
  }

  delete(group: Group): void {
    this.#new.delete(group);
    this.#index.delete(group);
    this.#crowded.delete(group);
  }

  /** Call it when an entity has joined a group or moved. */
  follow(entity: WorldEntity): void {
    const { group } = entity;
    this.#crowded.get(group)?.follow(entity);
    const known = group && this.#index.regionOf(group);
    if (!known || contains(known.box, entity.bounds)) return;
    this.#index.set(group, known.space, union([known.box, entity.bounds]));
  }

  /** Call it before an entity leaves its group. */
  forget(entity: WorldEntity): void {
    this.#crowded.get(entity.group)?.delete(entity);
  }

  overlapping(space: string, box: Box, type: string | undefined): WorldEntity[] {
    const found: WorldEntity[] = [];
    for (const group of this.#near(space, box)) {
      for (const entity of this.#overlappingIn(group, space, box, type)) found.push(entity);
    }
    return found;
  }

  #overlappingIn(group: Group, space: string, box: Box, type: string | undefined): WorldEntity[] {
    const wanted = group.ofType(type);
    if (wanted.size <= FEW) return group.overlapping(box, type);
    const places = this.#crowded.get(group) ?? new StillPlaces(group.members);
    this.#crowded.set(group, places);
    return places.overlapping(space, box).filter((entity) => wanted.has(entity));
  }

  /** The groups that may have an entity in a box. */
  #near(space: string, box: Box): Group[] {
    for (const [group, zone] of this.#new) {
      const boxes = [...group.members].map(({ bounds }) => bounds);
      const outside = boxes.filter((bounds) => !contains(zone.bounds, bounds));
      this.#index.set(group, zone.space, union([zone.bounds, ...outside]));
      this.#new.delete(group);
    }
    return this.#index.near(space, box);
  }
}
