import { SetsByKey } from './sets-by-key.ts';

/** Items that are each filed under any number of keys, and taken out from under all at once. */
export class TwoWayIndex<Item> {
  readonly #keysOf = new SetsByKey<string, Item>();
  readonly #byKey = new SetsByKey<Item>();

  add(key: string, item: Item): void {
    if (this.#byKey.get(key).has(item)) return;
    this.#byKey.add(key, item);
    this.#keysOf.add(item, key);
  }

  delete(item: Item): void {
    for (const key of this.#keysOf.get(item)) {
      this.#byKey.delete(key, item);
      this.#keysOf.delete(item, key);
    }
  }

  has(key: string): boolean {
    return this.#byKey.has(key);
  }

  underAny(keys: Iterable<string>): Set<Item> {
    return new Set([...keys].flatMap((key) => [...this.#byKey.get(key)]));
  }
}
