export type Write = readonly [slot: string, revision: number, text: string];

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
      if (!this.#isClosing) this.#forget(write);
    }
  }

  slots(): string[] {
    return (unlessRefused(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
  }

  /** Hands over the write that a page left for a slot, and then forgets it. */
  async finish(slot: string, redo: (write: Write) => Promise<unknown>): Promise<void> {
    const left = unlessRefused(() => localStorage.getItem(this.#prefix + slot));
    if (!left) return;
    const write: Write = JSON.parse(left);
    await redo(write);
    this.#forget(write);
  }

  #leave(write: Write): void {
    unlessRefused(() => localStorage.setItem(this.#prefix + write[0], JSON.stringify(write)));
  }

  #forget([slot]: Write): void {
    unlessRefused(() => localStorage.removeItem(this.#prefix + slot));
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
