/** Something that has at most one event to come. */
export interface Scheduled {
  readonly id: string;
  /** Infinity while it has none. */
  dueMs: number;
  /** Whether this is its first event, which comes after all else at that time. */
  isStarting: boolean;
  /** Its place in the heap, or -1. */
  slot: number;
}

/** Each level that an item passes is a visit to another, so the heap is wide and shallow. */
const CHILDREN = 8;

/** A heap of events. The order is total, so it does not matter how the heap was filled. */
export class Agenda<Item extends Scheduled> {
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
    while (slot > 0 && this.#precedes(slot, parentOf(slot)))
      slot = this.#swap(slot, parentOf(slot));
    for (let first = this.#firstOfFamily(slot); first !== slot; first = this.#firstOfFamily(slot)) {
      slot = this.#swap(slot, first);
    }
    item.slot = slot;
  }

  /** Of a slot and its children. */
  #firstOfFamily(slot: number): number {
    const end = Math.min(this.#items.length, CHILDREN * (slot + 1) + 1);
    let first = slot;
    for (let child = CHILDREN * slot + 1; child < end; child++) {
      if (this.#precedes(child, first)) first = child;
    }
    return first;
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

function parentOf(slot: number): number {
  return Math.floor((slot - 1) / CHILDREN);
}
