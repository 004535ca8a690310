import RBush from 'rbush';
import type { Box } from '../base/geometry.ts';
import { toBBox, toGroundPlan } from '../base/to-bbox.ts';

export type Plan = ReturnType<typeof toBBox>;

const EVERYWHERE = { minX: -Infinity, minY: -Infinity, maxX: Infinity, maxY: Infinity };

/** What is where in one space. Each item carries the `planOf` its box. */
export class SpaceTree<Item extends Plan> {
  /** A 3D space is indexed by its ground plan: x and z. */
  readonly isDeep: boolean;
  readonly #tree = new RBush<Item>();

  constructor(firstBox: Box) {
    this.isDeep = firstBox.z !== undefined;
  }

  get isEmpty(): boolean {
    return !this.#tree.collides(EVERYWHERE);
  }

  planOf(box: Box): Plan {
    return this.isDeep ? toGroundPlan(box) : toBBox(box);
  }

  add(items: readonly Item[]): void {
    this.#tree.load(items);
  }

  delete(item: Item): void {
    this.#tree.remove(item);
  }

  search(box: Box): Item[] {
    return this.#tree.search(this.planOf(box));
  }
}
