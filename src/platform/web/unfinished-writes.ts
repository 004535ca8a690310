import type { Write } from '../save-store.ts';

/**
 * A browser may drop a transaction that is under way when its page closes. Such a write is left in
 * localStorage, which takes it at once, for whichever page next reads the slot to finish.
 */
export class UnfinishedWrites {
  readonly #prefix: string;
  readonly #underWay = new Set<Write>();
  #isClosing = false;

  constructor(database: string) {
    this.#prefix = `${database}:unfinished:`;
    addEventListener('pagehide', () => {
      this.#isClosing = true;
      for (const write of this.#underWay) this.#leave(write);
    });
    addEventListener('pageshow', () => {
      this.#isClosing = false;
    });
  }

  async guard<Result>(write: Write, attempt: Promise<Result>): Promise<Result> {
    this.#underWay.add(write);
    if (this.#isClosing) this.#leave(write);
    try {
      return await attempt;
    } finally {
      this.#underWay.delete(write);
      // On a closing page a failure may be the closing itself, so the copy has to stay.
      if (!this.#isClosing) this.forget(write);
    }
  }

  get left(): Write[] {
    const keys = unlessRefused(() => Object.keys(localStorage)) ?? [];
    return keys
      .filter((key) => key.startsWith(this.#prefix))
      .flatMap((key) => unlessRefused(() => this.#writeAt(key)) ?? []);
  }

  forget(write: Write): void {
    unlessRefused(() => localStorage.removeItem(this.#keyOf(write)));
  }

  /** Anything else under such a key could never be forgotten, and would fail every load. */
  #writeAt(key: string): Write | undefined {
    const write: Write = JSON.parse(localStorage[key]);
    return this.#keyOf(write) === key ? write : undefined;
  }

  #leave(write: Write): void {
    unlessRefused(() => localStorage.setItem(this.#keyOf(write), JSON.stringify(write)));
  }

  /** With the cursor, so that a tab which is behind leaves alone the write of the tab in play. */
  #keyOf({ slot, after }: Write): string {
    return this.#prefix + JSON.stringify([slot, after]);
  }
}

/** localStorage may be full, forbidden or, in a worker, absent. The transaction is then all there is. */
function unlessRefused<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
