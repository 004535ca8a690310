/**
 * Adds up a view's main-thread time in each frame. Reading the time around every layer is a fair
 * share of a frame's cost, so it runs only once somebody has asked for its figure.
 */
export class DrawClock {
  #isRunning = false;
  #spentMs = 0;
  #lastFrameMs = 0;

  read(): number {
    this.#isRunning = true;
    return this.#lastFrameMs;
  }

  /** Gives what `stop` takes. */
  start(): number | undefined {
    return this.#isRunning ? performance.now() : undefined;
  }

  stop(startedAt: number | undefined): void {
    if (startedAt !== undefined) this.#spentMs += performance.now() - startedAt;
  }

  endFrame(): void {
    this.#lastFrameMs = this.#spentMs;
    this.#spentMs = 0;
  }
}
