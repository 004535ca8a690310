const NONE: ReadonlySet<never> = new Set();

/** A map of sets that keeps no empty one. */
export class SetsByKey<Item> {
  readonly #sets = new Map<string, Set<Item>>();

  get size(): number {
    return this.#sets.size;
  }

  keys(): Iterable<string> {
    return this.#sets.keys();
  }

  get(key: string): ReadonlySet<Item> {
    return this.#sets.get(key) ?? NONE;
  }

  add(key: string, item: Item): void {
    this.#sets.set(key, (this.#sets.get(key) ?? new Set<Item>()).add(item));
  }

  delete(key: string, item: Item): void {
    const set = this.#sets.get(key);
    if (set?.delete(item) && set.size === 0) this.#sets.delete(key);
  }
}
