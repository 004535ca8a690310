import type { ZonekitError } from '../../base/errors.ts';
import { ATTEMPTS, backOffMs } from '../../base/retry.ts';

/** What could not be downloaded, with the game time until each may be tried again. */
export class Retries<Item> {
  readonly #leftMs = new Map<Item, number>();

  putOff(item: Item, fault: ZonekitError): void {
    this.#leftMs.set(item, backOffMs(ATTEMPTS, fault));
  }

  cancel(item: Item): void {
    this.#leftMs.delete(item);
  }

  /** Lets time pass, and hands over each item whose wait has ended. */
  advance(ms: number, onDue: (item: Item) => void): void {
    for (const [item, leftMs] of this.#leftMs) {
      if (leftMs > ms) {
        this.#leftMs.set(item, leftMs - ms);
      } else {
        this.cancel(item);
        onDue(item);
      }
    }
  }
}
