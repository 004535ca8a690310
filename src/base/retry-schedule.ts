import type { ZonekitError } from './errors.ts';
import { ATTEMPTS, backOffMs } from './retry.ts';

/** Long enough for whoever waits to see that nothing is loading. */
const LULL_MS = 1000;

/** Has what the network failed to bring tried again, less and less often, in game time. */
export class RetrySchedule {
  readonly #failures = new Map<object, number>();
  readonly #waiting = new Map<object, { readonly dueMs: number; readonly retry: () => void }>();
  readonly #underWay = new Set<object>();
  #nowMs = 0;
  #heldUntilMs = 0;

  /** A try counts only from here, since it may wait long for its turn. It must end in one of the next two. */
  noteStart(subject: object): void {
    if (this.#failures.has(subject)) this.#underWay.add(subject);
  }

  noteFailure(subject: object, error: ZonekitError, retry: () => void): void {
    const failures = this.#failures.get(subject) ?? 0;
    const waitMs = error.transient ? backOffMs(ATTEMPTS + failures, error) : Infinity;
    this.#failures.set(subject, failures + 1);
    this.#waiting.set(subject, { dueMs: this.#nowMs + waitMs, retry });
    this.#underWay.delete(subject);
  }

  /** For what has loaded, or is no longer wanted. */
  forget(subject: object): void {
    this.#failures.delete(subject);
    this.#waiting.delete(subject);
    this.#underWay.delete(subject);
  }

  /** While the end of all loading `isAwaited`, tries go in rounds, or two could take turns for ever. */
  update(nowMs: number, isAwaited: boolean): void {
    if (isAwaited && this.#underWay.size > 0) this.#heldUntilMs = nowMs + LULL_MS;
    this.#nowMs = nowMs;
    if (nowMs < this.#heldUntilMs) return;
    for (const [subject, { dueMs, retry }] of this.#waiting) {
      if (nowMs < dueMs) continue;
      this.#waiting.delete(subject);
      retry();
    }
  }
}
