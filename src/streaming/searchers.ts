import { SetsByKey } from '../base/sets-by-key.ts';
import type { GraphChanges } from './region.ts';

/** Who has searched the graph in each space, so that a change costs nothing in the other spaces. */
export class Searchers<Searcher> {
  readonly #spacesOf = new Map<Searcher, Set<string>>();
  readonly #bySpace = new SetsByKey<Searcher>();

  add(searcher: Searcher, space: string): void {
    if (this.#bySpace.get(space).has(searcher)) return;
    this.#bySpace.add(space, searcher);
    this.#spacesOf.set(searcher, (this.#spacesOf.get(searcher) ?? new Set<string>()).add(space));
  }

  delete(searcher: Searcher): void {
    for (const space of this.#spacesOf.get(searcher) ?? []) this.#bySpace.delete(space, searcher);
    this.#spacesOf.delete(searcher);
  }

  inSpacesOf(changes: GraphChanges): Set<Searcher> {
    return new Set([...changes.keys()].flatMap((space) => [...this.#bySpace.get(space)]));
  }
}
