import type { ZonekitError } from './errors.ts';
import { ATTEMPTS, backOffMs } from './retry.ts';

/** Long enough for whoever waits to see that nothing is loading. */
const LULL_MS = 1000;

/** Has what the network failed to bring tried again, less and less often, in game time. */
export class RetrySchedule {
  readonly #failures = new Map<object, number>();
  /** Whatever has failed and is not here is being tried again now. */
  readonly #waiting = new Map<object, { readonly dueMs: number; readonly retry: () => void }>();
  #nowMs = 0;
  #heldUntilMs = 0;

  /** The try that `retry` begins must end in another failure, or in `forget`. */
  noteFailure(subject: object, error: ZonekitError, retry: () => void): void {
    const failures = this.#failures.get(subject) ?? 0;
    const waitMs = error.transient ? backOffMs(ATTEMPTS + failures, error) : Infinity;
    this.#failures.set(subject, failures + 1);
    this.#waiting.set(subject, { dueMs: this.#nowMs + waitMs, retry });
  }

  /** For what has loaded, or is no longer wanted. */
  forget(subject: object): void {
    this.#failures.delete(subject);
    this.#waiting.delete(subject);
  }

  /** While the end of all loading `isAwaited`, tries go in rounds, or two could take turns for ever. */
  update(nowMs: number, isAwaited: boolean): void {
    const isAnyUnderWay = this.#failures.size > this.#waiting.size;
    if (isAwaited && isAnyUnderWay) this.#heldUntilMs = nowMs + LULL_MS;
    this.#nowMs = nowMs;
    if (nowMs < this.#heldUntilMs) return;
    for (const [subject, { dueMs, retry }] of this.#waiting) {
      if (nowMs < dueMs) continue;
      this.#waiting.delete(subject);
      retry();
    }
  }
}
