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
  /** Their times, side by side, so that most comparisons do not have to visit an item. */
  readonly #times: number[] = [];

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
      this.#times.pop();
      if (last !== item) this.#settle(last, item.slot);
      item.slot = -1;
    }
  }

  #settle(item: Item, start: number): void {
    let slot = start;
    this.#items[slot] = item;
    this.#times[slot] = item.dueMs;
    while (slot > 0 && this.#precedes(slot, (slot - 1) >> 1)) {
      slot = this.#swap(slot, (slot - 1) >> 1);
    }
    for (let child = 2 * slot + 1; child < this.#items.length; child = 2 * slot + 1) {
      if (child + 1 < this.#items.length && this.#precedes(child + 1, child)) child++;
      if (!this.#precedes(child, slot)) break;
      slot = this.#swap(slot, child);
    }
    item.slot = slot;
  }

  /** Returns `to`. The item that goes there is told its slot when it has come to rest. */
  #swap(from: number, to: number): number {
    const [items, times] = [this.#items, this.#times];
    const other = items[to] as Item;
    const otherMs = times[to] as number;
    items[to] = items[from] as Item;
    times[to] = times[from] as number;
    items[from] = other;
    times[from] = otherMs;
    other.slot = from;
    return to;
  }

  #precedes(slot: number, otherSlot: number): boolean {
    const lead = (this.#times[otherSlot] as number) - (this.#times[slot] as number);
    if (lead !== 0) return lead > 0;
    const item = this.#items[slot] as Item;
    const other = this.#items[otherSlot] as Item;
    return item.isStarting === other.isStarting ? item.id < other.id : other.isStarting;
  }
}
