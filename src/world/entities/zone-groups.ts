import { type Box, contains, union } from '../../base/geometry.ts';
import type { WorldZone } from '../world-zone.ts';
import { PlaceIndex } from './place-index.ts';
import type { Group, WorldEntity } from './world-entity.ts';

/** The groups of the zones in memory, by place. None is indexed until the first search after it came. */
export class ZoneGroups {
  readonly #new = new Map<Group, WorldZone>();
  /** By a box around the zone and every member. It only grows, which errs on the safe side. */
  readonly #index = new PlaceIndex<Group>();

  get all(): Group[] {
    return [...this.#index.all, ...this.#new.keys()];
  }

  add(group: Group, zone: WorldZone): void {
    this.#new.set(group, zone);
  }

  delete(group: Group): void {
    this.#new.delete(group);
    this.#index.delete(group);
  }

  /** Call it when an entity has joined a group or moved. */
  follow(entity: WorldEntity): void {
    const { group } = entity;
    const known = group && this.#index.regionOf(group);
    if (!known || contains(known.box, entity.bounds)) return;
    this.#index.set(group, known.space, union([known.box, entity.bounds]));
  }

  /** The groups that may have an entity in a box. */
  near(space: string, box: Box): Group[] {
    for (const [group, zone] of this.#new) {
      const boxes = [...group.members].map(({ bounds }) => bounds);
      const outside = boxes.filter((bounds) => !contains(zone.bounds, bounds));
      this.#index.set(group, zone.space, union([zone.bounds, ...outside]));
      this.#new.delete(group);
    }
    return this.#index.near(space, box);
  }
}
