import { ENDED } from '../base/scope.ts';

/** A download that brings no byte for this long is given up, to be tried again. */
export const STALL_MS = 10_000;

/** The last bytes that came, for another thread. In ages, since each thread has its own clock. */
export interface Traffic {
  readonly heardAgoMs: number;
  /** Of the download that they were for. */
  readonly beganAgoMs: number;
}

/** In the order in which they began. All worlds share the connections, and so share this. */
const underWay = new Set<StallWatch>();
let latest = { heardAt: -Infinity, beganAt: -Infinity };

/**
 * Aborts a download that has stalled. One that waits its turn has not: a browser opens only a few
 * connections to a host, for a page and its workers together, so bytes for any earlier download
 * count as its own.
 */
export class StallWatch {
  readonly #abort = new AbortController();
  readonly signal = this.#abort.signal;
  readonly #beganAt = performance.now();
  #heardAt = this.#beganAt;
  #timer = setTimeout(() => this.#check(), STALL_MS);

  constructor() {
    underWay.add(this);
  }

  static get traffic(): Traffic {
    const now = performance.now();
    return { heardAgoMs: now - latest.heardAt, beganAgoMs: now - latest.beganAt };
  }

  /** Takes in another thread's `traffic`, and passes it on with its own. */
  static hearOf({ heardAgoMs, beganAgoMs }: Traffic): void {
    const now = performance.now();
    const [heardAt, beganAt] = [now - heardAgoMs, now - beganAgoMs];
    if (heardAt > latest.heardAt) latest = { heardAt, beganAt };
    for (const watch of underWay) {
      if (watch.#beganAt > beganAt) watch.#heardAt = Math.max(watch.#heardAt, heardAt);
    }
  }

  hear(): void {
    latest = { heardAt: performance.now(), beganAt: this.#beganAt };
    let isReached = false;
    for (const watch of underWay) {
      isReached ||= watch === this;
      if (isReached) watch.#heardAt = latest.heardAt;
    }
  }

  /** Also lets go of the connection, where the body was refused part-way. */
  end(): void {
    underWay.delete(this);
    clearTimeout(this.#timer);
    this.#abort.abort(ENDED);
  }

  #check(): void {
    const leftMs = this.#heardAt + STALL_MS - performance.now();
    if (leftMs > 0) this.#timer = setTimeout(() => this.#check(), leftMs);
    else this.end();
  }
}
