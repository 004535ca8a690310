import RBush, { type BBox } from 'rbush';
import { type Box, inflate, TOUCH_DISTANCE } from '../../base/geometry.ts';
import { EVERYWHERE } from '../../base/to-bbox.ts';
import type { Region } from '../../streaming/region.ts';
import type { Parts } from '../parts.ts';

interface Item<Value> extends BBox, Region {
  readonly value: Value;
}

/** Values by the region that each is in. */
export class PlaceIndex<Value> {
  readonly #parts: Pick<Parts, 'graph'>;
  readonly #items = new Map<Value, Item<Value>>();
  readonly #trees = new Map<string, RBush<Item<Value>>>();

  constructor(parts: Pick<Parts, 'graph'>) {
    this.#parts = parts;
  }

  get all(): Iterable<Value> {
    return this.#items.keys();
  }

  regionOf(value: Value): Region | undefined {
    return this.#items.get(value);
  }

  set(value: Value, space: string, box: Box): void {
    const known = this.#items.get(value);
    if (known) this.#takeOut(known);
    const plan = this.#parts.graph.planOf(space, inflate(box, TOUCH_DISTANCE));
    const item = { ...plan, value, space, box };
    this.#items.set(value, item);
    this.#trees.set(space, (this.#trees.get(space) ?? new RBush<Item<Value>>()).insert(item));
  }

  delete(value: Value): void {
    const known = this.#items.get(value);
    if (known) this.#takeOut(known);
    this.#items.delete(value);
  }

  /** Those whose regions may touch a box. */
  near(space: string, box: Box): Value[] {
    const items = this.#trees.get(space)?.search(this.#parts.graph.planOf(space, box)) ?? [];
    return items.map(({ value }) => value);
  }

  #takeOut(item: Item<Value>): void {
    const tree = this.#trees.get(item.space)?.remove(item);
    if (!tree?.collides(EVERYWHERE)) this.#trees.delete(item.space);
  }
}
