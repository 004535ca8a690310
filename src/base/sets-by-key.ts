const NONE: ReadonlySet<never> = new Set();

/** A map of sets that keeps no empty one. */
export class SetsByKey<Item, Key = string> {
  readonly #sets = new Map<Key, Set<Item>>();

  get size(): number {
    return this.#sets.size;
  }

  keys(): Iterable<Key> {
    return this.#sets.keys();
  }

  has(key: Key): boolean {
    return this.#sets.has(key);
  }

  get(key: Key): ReadonlySet<Item> {
    return this.#sets.get(key) ?? NONE;
  }

  add(key: Key, item: Item): void {
    this.#sets.set(key, (this.#sets.get(key) ?? new Set<Item>()).add(item));
  }

  delete(key: Key, item: Item): void {
    const set = this.#sets.get(key);
    if (set?.delete(item) && set.size === 0) this.#sets.delete(key);
  }
}
