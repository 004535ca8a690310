type Listener<Args extends unknown[]> = ((...args: Args) => void) & { isPassive?: boolean };

/** Marks a listener that loses nothing by missing an event, so that `isAwaited` does not count it. */
export function passive<Args extends unknown[]>(listener: Listener<Args>): Listener<Args> {
  return Object.assign(listener, { isPassive: true });
}

/** Typed events. A listener that throws is reported and stops neither the others nor the sender. */
export class Emitter<Events extends { [Name in keyof Events]: unknown[] }> {
  // The arrays are replaced, never changed, so a listener may subscribe or leave during an emit.
  readonly #listeners: { [Name in keyof Events]?: readonly Listener<Events[Name]>[] } =
    Object.create(null);
  readonly #report: (error: unknown, event: keyof Events) => void;

  constructor(report: (error: unknown, event: keyof Events) => void) {
    this.#report = report;
  }

  on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): () => void {
    let subscribed = true;
    const subscription: Listener<Events[Name]> = (...args) => {
      if (subscribed) listener(...args);
    };
    if (listener.isPassive) passive(subscription);
    this.#listeners[name] = [...(this.#listeners[name] ?? []), subscription];
    return () => {
      subscribed = false;
      this.#listeners[name] = this.#listeners[name]?.filter((other) => other !== subscription);
    };
  }

  isAwaited(name: keyof Events): boolean {
    return this.#listeners[name]?.some(({ isPassive }) => !isPassive) ?? false;
  }

  /** Returns whether anybody was listening. */
  emit<Name extends keyof Events>(name: Name, ...args: Events[Name]): boolean {
    const listeners = this.#listeners[name];
    if (!listeners?.length) return false;
    for (const listener of listeners) {
      try {
        listener(...args);
      } catch (error) {
        this.#report(error, name);
      }
    }
    return true;
  }
}
