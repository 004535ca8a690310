import { firstIndex } from '../first-index.ts';
import type { SimulatedGatherer } from './simulated-gatherer.ts';

/** The gatherers of a site who wait for something to change, by id, since a save keeps no other order. */
export class Idlers {
  readonly #gatherers: SimulatedGatherer[] = [];

  get all(): readonly SimulatedGatherer[] {
    return this.#gatherers;
  }

  add(gatherer: SimulatedGatherer): void {
    const index = this.#indexOf(gatherer);
    if (this.#gatherers[index] !== gatherer) this.#gatherers.splice(index, 0, gatherer);
  }

  delete(gatherer: SimulatedGatherer): void {
    const index = this.#indexOf(gatherer);
    if (this.#gatherers[index] === gatherer) this.#gatherers.splice(index, 1);
  }

  /** Where it is, or would go. */
  #indexOf({ id }: SimulatedGatherer): number {
    return firstIndex(this.#gatherers, (other) => other.id >= id);
  }
}
