import { firstIndex } from '../first-index.ts';
import type { Walker } from './walker.ts';

/** The gatherers of a site who wait for something to change, by id, since a save keeps no other order. */
export class Idlers {
  readonly #walkers: Walker[] = [];

  get all(): readonly Walker[] {
    return this.#walkers;
  }

  add(walker: Walker): void {
    const index = this.#indexOf(walker);
    if (this.#walkers[index] !== walker) this.#walkers.splice(index, 0, walker);
  }

  delete(walker: Walker): void {
    const index = this.#indexOf(walker);
    if (this.#walkers[index] === walker) this.#walkers.splice(index, 1);
  }

  /** Where it is, or would go. */
  #indexOf({ id }: Walker): number {
    return firstIndex(this.#walkers, (other) => other.id >= id);
  }
}
