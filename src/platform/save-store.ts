/** Keeps numbered texts, called revisions, for each slot. A revision is never changed once added. */
export interface SaveStore {
  /** False for a store that loses everything when the page closes. */
  readonly isDurable: boolean;
  slots(): Promise<string[]>;
  readAll(slot: string): Promise<Map<number, string>>;
  read(slot: string, revision: number): Promise<string | undefined>;
  /** Stores all of the text or none of it. Returns false, and changes nothing, if another has the number. */
  add(slot: string, revision: number, text: string): Promise<boolean>;
  /** In the order given. */
  remove(slot: string, revisions: readonly number[]): Promise<void>;
  /** All of the slot or none of it. */
  removeSlot(slot: string): Promise<void>;
}
