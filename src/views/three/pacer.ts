import { MathUtils } from 'three';
import { ENDED } from '../../base/scope.ts';

const SHORTEST_SLICE_MS = 0.25;
const LONGEST_SLICE_MS = 1;
/** A game whose frames leave no gap gives few turns, so a slice grows with the wait for it. */
const SHARE_OF_WAIT = 1 / 20;

/** Resolves at once while the slice has time left, and else at the work's next turn. */
export type Pause = () => Promise<void>;

/**
 * three's parser works through promises, which no job can stop. So models are built between frames,
 * in tasks of their own, each so short that the browser can always draw on time.
 */
export class Pacer {
  /** A message comes back at once, where a timer would idle for 4 ms between slices. */
  readonly #channel = new MessageChannel();
  readonly #waiting = new Map<number, () => void>();
  #works = 0;
  #askedAt = 0;
  #sliceEndsAt = 0;
  #isDisposed = false;

  constructor() {
    this.#channel.port1.onmessage = () => this.#resumeOldest();
  }

  /** The pause for one piece of work, which takes one turn at a time. It throws once `signal` aborts. */
  pauseFor(signal: AbortSignal): Pause {
    const work = this.#works++;
    return async () => {
      if (!signal.aborted && performance.now() > this.#sliceEndsAt) await this.#turnOf(work);
      signal.throwIfAborted();
      if (this.#isDisposed) throw ENDED;
    };
  }

  /** Work that waits is woken, to throw and give back what it holds. */
  dispose(): void {
    this.#isDisposed = true;
    this.#channel.port1.close();
    for (const resume of this.#waiting.values()) resume();
  }

  #turnOf(work: number): Promise<void> {
    if (this.#waiting.size === 0) this.#askForTurn();
    return new Promise((resume) => this.#waiting.set(work, resume));
  }

  #askForTurn(): void {
    this.#askedAt = performance.now();
    this.#channel.port2.postMessage(null);
  }

  /** One zone that is finished is worth more than six that are begun. */
  #resumeOldest(): void {
    const oldest = Math.min(...this.#waiting.keys());
    const now = performance.now();
    const earned = (now - this.#askedAt) * SHARE_OF_WAIT;
    this.#sliceEndsAt = now + MathUtils.clamp(earned, SHORTEST_SLICE_MS, LONGEST_SLICE_MS);
    this.#waiting.get(oldest)?.();
    this.#waiting.delete(oldest);
    if (this.#waiting.size > 0) this.#askForTurn();
  }
}
