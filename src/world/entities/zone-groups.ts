import RBush, { type BBox } from 'rbush';
import { type Box, contains, inflate, TOUCH_DISTANCE, union } from '../../base/geometry.ts';
import { EVERYWHERE } from '../../base/to-bbox.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import type { Group, WorldEntity } from './world-entity.ts';

interface Item extends BBox {
  readonly group: Group;
  readonly space: string;
  /** Around the zone and every member. It only grows, which errs on the safe side. */
  readonly reach: Box;
}

/** The groups of the zones in memory, by place. None is indexed until the first search after it came. */
export class ZoneGroups {
  readonly #parts: Pick<Parts, 'graph'>;
  readonly #new = new Map<Group, WorldZone>();
  readonly #items = new Map<Group, Item>();
  readonly #trees = new Map<string, RBush<Item>>();

  constructor(parts: Pick<Parts, 'graph'>) {
    this.#parts = parts;
  }

  get all(): Group[] {
    return [...this.#items.keys(), ...this.#new.keys()];
  }

  add(group: Group, zone: WorldZone): void {
    this.#new.set(group, zone);
  }

  delete(group: Group): void {
    this.#new.delete(group);
    const item = this.#items.get(group);
    if (!item) return;
    this.#items.delete(group);
    const tree = this.#trees.get(item.space)?.remove(item);
    if (!tree?.collides(EVERYWHERE)) this.#trees.delete(item.space);
  }

  /** Call it when an entity has joined a group or moved. */
  follow(entity: WorldEntity): void {
    const item = entity.group && this.#items.get(entity.group);
    if (!item || contains(item.reach, entity.bounds)) return;
    this.#trees.get(item.space)?.remove(item);
    this.#insert(item.group, item.space, union([item.reach, entity.bounds]));
  }

  /** The groups that may have an entity in a box. */
  near(space: string, box: Box): Group[] {
    for (const [group, zone] of this.#new) {
      const boxes = [...group.members].map(({ bounds }) => bounds);
      const outside = boxes.filter((bounds) => !contains(zone.bounds, bounds));
      this.#insert(group, zone.space, union([zone.bounds, ...outside]));
      this.#new.delete(group);
    }
    const items = this.#trees.get(space)?.search(this.#parts.graph.planOf(space, box)) ?? [];
    return items.map(({ group }) => group);
  }

  #insert(group: Group, space: string, reach: Box): void {
    const plan = this.#parts.graph.planOf(space, inflate(reach, TOUCH_DISTANCE));
    const item = { ...plan, group, space, reach };
    this.#items.set(group, item);
    this.#trees.set(space, (this.#trees.get(space) ?? new RBush<Item>()).insert(item));
  }
}
