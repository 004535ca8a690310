import { type Box, inflate, TOUCH_DISTANCE } from '../../base/geometry.ts';
import type { Region } from '../../streaming/region.ts';
import { type Plan, SpaceTree } from '../../streaming/space-tree.ts';

interface Item<Value> extends Plan, Region {
  readonly value: Value;
}

/** Values by the region that each is in. */
export class PlaceIndex<Value> {
  readonly #items = new Map<Value, Item<Value>>();
  readonly #trees = new Map<string, SpaceTree<Item<Value>>>();

  get all(): Iterable<Value> {
    return this.#items.keys();
  }

  regionOf(value: Value): Region | undefined {
    return this.#items.get(value);
  }

  set(value: Value, space: string, box: Box): void {
    const known = this.#items.get(value);
    if (known) this.#takeOut(known);
    const tree = this.#trees.get(space) ?? new SpaceTree<Item<Value>>(box);
    const item = { ...tree.planOf(inflate(box, TOUCH_DISTANCE)), value, space, box };
    this.#items.set(value, item);
    this.#trees.set(space, tree);
    tree.add([item]);
  }

  delete(value: Value): void {
    const known = this.#items.get(value);
    if (known) this.#takeOut(known);
    this.#items.delete(value);
  }

  /** Those whose regions may touch a box. */
  near(space: string, box: Box): Value[] {
    const items = this.#trees.get(space)?.search(box) ?? [];
    return items.map(({ value }) => value);
  }

  #takeOut(item: Item<Value>): void {
    const tree = this.#trees.get(item.space);
    tree?.delete(item);
    if (tree?.isEmpty) this.#trees.delete(item.space);
  }
}
