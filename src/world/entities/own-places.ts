import RBush, { type BBox } from 'rbush';
import { type Box, contains, inflate, TOUCH_DISTANCE } from '../../base/geometry.ts';
import { EVERYWHERE } from '../../base/to-bbox.ts';
import type { Parts } from '../parts.ts';
import type { WorldEntity } from './world-entity.ts';

/** How far an entity moves before it is indexed anew, as a share of its zone's width. */
const SLACK = 1 / 8;

interface Item extends BBox {
  readonly entity: WorldEntity;
  readonly space: string;
  readonly reach: Box;
}

/** The entities that outlive zones, by place, so that a server's players can each look around. */
export class OwnPlaces {
  readonly #parts: Pick<Parts, 'graph'>;
  /** None is indexed until the first search after it came or moved. */
  readonly #moved = new Set<WorldEntity>();
  readonly #items = new Map<WorldEntity, Item>();
  readonly #trees = new Map<string, RBush<Item>>();

  constructor(parts: Pick<Parts, 'graph'>) {
    this.#parts = parts;
  }

  follow(entity: WorldEntity): void {
    this.#moved.add(entity);
  }

  delete(entity: WorldEntity): void {
    this.#moved.delete(entity);
    const item = this.#items.get(entity);
    if (!item) return;
    this.#items.delete(entity);
    const tree = this.#trees.get(item.space)?.remove(item);
    if (!tree?.collides(EVERYWHERE)) this.#trees.delete(item.space);
  }

  /** Those that may be in a box. */
  near(space: string, box: Box): WorldEntity[] {
    for (const entity of this.#moved) this.#index(entity);
    this.#moved.clear();
    const items = this.#trees.get(space)?.search(this.#parts.graph.planOf(space, box)) ?? [];
    return items.map(({ entity }) => entity);
  }

  #index(entity: WorldEntity): void {
    const { zone, bounds } = entity;
    const { space } = zone;
    const known = this.#items.get(entity);
    if (known?.space === space && contains(known.reach, bounds)) return;
    this.delete(entity);
    const reach = inflate(bounds, SLACK * zone.bounds.width);
    const plan = this.#parts.graph.planOf(space, inflate(reach, TOUCH_DISTANCE));
    const item = { ...plan, entity, space, reach };
    this.#items.set(entity, item);
    this.#trees.set(space, (this.#trees.get(space) ?? new RBush<Item>()).insert(item));
  }
}
