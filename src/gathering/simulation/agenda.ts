/** Something that has at most one event to come. */
export interface Timed {
  readonly id: string;
  /** Infinity while it has none. */
  dueMs: number;
  /** Whether this is its first event, which comes after all else at that time. */
  isStarting: boolean;
  /** Its place in the heap, or -1. */
  slot: number;
}

/** A binary heap of events. The order is total, so it does not matter how the heap was filled. */
export class Agenda<Item extends Timed> {
  readonly #items: Item[] = [];

  get next(): Item | undefined {
    return this.#items[0];
  }

  /** Replaces an item's event. Infinity cancels it. */
  set(item: Item, dueMs: number): void {
    item.dueMs = dueMs;
    if (dueMs !== Infinity) {
      this.#settle(item, item.slot < 0 ? this.#items.length : item.slot);
    } else if (item.slot >= 0) {
      const last = this.#items.pop() as Item;
      if (last !== item) this.#settle(last, item.slot);
      item.slot = -1;
    }
  }

  #settle(item: Item, start: number): void {
    const items = this.#items;
    let slot = start;
    const takePlaceOf = (other: Item) => {
      const vacant = slot;
      slot = other.slot;
      this.#put(other, vacant);
    };
    while (slot > 0 && precedes(item, items[(slot - 1) >> 1] as Item)) {
      takePlaceOf(items[(slot - 1) >> 1] as Item);
    }
    while (2 * slot + 1 < items.length) {
      const left = items[2 * slot + 1] as Item;
      const right = items[2 * slot + 2];
      const child = right && precedes(right, left) ? right : left;
      if (!precedes(child, item)) break;
      takePlaceOf(child);
    }
    this.#put(item, slot);
  }

  #put(item: Item, slot: number): void {
    this.#items[slot] = item;
    item.slot = slot;
  }
}

function precedes(a: Timed, b: Timed): boolean {
  if (a.dueMs !== b.dueMs) return a.dueMs < b.dueMs;
  return a.isStarting === b.isStarting ? a.id < b.id : b.isStarting;
}
