/** Where a slot ended when it was read or written. It fits no slot that has been emptied since. */
export interface Cursor {
  /** Of the last revision, or 0 if there is none. */
  readonly number: number;
  /** Means something only to the store that gave it. */
  readonly tag: string;
}

export interface StoredSlot {
  readonly texts: ReadonlyMap<number, string>;
  readonly cursor: Cursor | undefined;
}

export interface Write {
  readonly slot: string;
  /** Unlike that of any other write. */
  readonly text: string;
  /** Undefined where the store had no trace of the slot. */
  readonly after: Cursor | undefined;
  /** The revisions before this one are no longer needed once the write is made. */
  readonly keepFrom: number;
}

/** Keeps numbered texts, called revisions, for each slot. A revision is never changed once added. */
export interface SaveStore {
  /** False for a store that loses everything when the page closes. */
  readonly isDurable: boolean;
  /** Some may be empty. */
  slots(): Promise<string[]>;
  readAll(slot: string): Promise<StoredSlot>;
  /**
   * Makes the text the next revision, if the slot still ends at `after`, and gives the new end.
   * Otherwise the slot's saves are as they were, however late the write comes or is cut short.
   */
  add(write: Write): Promise<Cursor | undefined>;
  /** All of the slot or none of it. */
  removeSlot(slot: string): Promise<void>;
}

export function numberAfter(cursor: Cursor | undefined): number {
  return (cursor?.number ?? 0) + 1;
}

/** For a store that can look before it writes. No two texts are alike, so the last is the tag. */
export function cursorOf(texts: ReadonlyMap<number, string>): Cursor | undefined {
  const number = Math.max(...texts.keys());
  const tag = texts.get(number);
  return tag === undefined ? undefined : { number, tag };
}
