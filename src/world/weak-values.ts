/** A map that has each value only for as long as something else holds it. */
export class WeakValues<Key, Value extends object> {
  readonly #references = new Map<Key, WeakRef<Value>>();
  readonly #registry = new FinalizationRegistry<Key>((key) => {
    // The key may have been given another value since.
    if (!this.get(key)) this.#references.delete(key);
  });

  get(key: Key): Value | undefined {
    return this.#references.get(key)?.deref();
  }

  set(key: Key, value: Value): void {
    this.#references.set(key, new WeakRef(value));
    this.#registry.register(value, key);
  }

  values(): Value[] {
    return [...this.#references.values()].flatMap((reference) => reference.deref() ?? []);
  }
}
