import { ENDED } from '../base/scope.ts';

/** A download that brings no byte for this long is given up, to be tried again. */
export const STALL_MS = 10_000;

/** In the order in which they began. All worlds share the connections, and so share this. */
const underWay = new Set<StallWatch>();

/**
 * Aborts a download that has stalled. One that waits its turn has not: a browser opens only a few
 * connections to a host, so bytes for any earlier download count as its own.
 */
export class StallWatch {
  readonly #abort = new AbortController();
  readonly signal = this.#abort.signal;
  #heardAt = performance.now();
  #timer = setTimeout(() => this.#check(), STALL_MS);

  constructor() {
    underWay.add(this);
  }

  hear(): void {
    const now = performance.now();
    let isReached = false;
    for (const watch of underWay) {
      isReached ||= watch === this;
      if (isReached) watch.#heardAt = now;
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
