export type Write = readonly [slot: string, revision: number, text: string];

/**
 * A browser may drop a transaction that is under way when its page closes. Such a write is left in
 * localStorage, which takes it at once, for the next page to finish.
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

  /** Hands over each write that an earlier page left, and then forgets it. */
  async finish(redo: (write: Write) => Promise<unknown>): Promise<void> {
    const read = () =>
      Object.entries(localStorage).flatMap(([key, text]): Write[] =>
        key.startsWith(this.#prefix) ? [JSON.parse(text)] : [],
      );
    for (const write of unlessRefused(read) ?? []) {
      await redo(write);
      this.#forget(write);
    }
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
