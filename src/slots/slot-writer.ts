import type { Json } from '../base/json.ts';
import { randomId } from '../platform/random-id.ts';
import { type Cursor, numberAfter, type SaveStore } from '../platform/save-store.ts';
import type { Chain, History, StoredSave } from './history.ts';
import { encodeRevision, type Label, type Stamp, stampOf } from './revision.ts';

/** A chain starts anew once it has outgrown its root, so that loading stays in step with the state. */
const LEAST_CHAIN = 16;
const LONGEST_CHAIN = 500;

interface Side {
  readonly chain: Chain;
  readonly meta: Json;
  /** The parts that differ from what the chain holds. */
  readonly stale: Set<string>;
}

/** Writes one changing state to one slot, each time only the parts that the older chain lacks. */
export class SlotWriter {
  head: Stamp | undefined;
  /** Its last write, which a store may have made although it reported a failure. */
  attempted: Stamp | undefined;
  /** Whether it knows what the slot holds, as it must before a commit. */
  isPrimed = false;
  readonly #store: SaveStore;
  readonly #slot: string;
  readonly #texts = new Map<string, string>();
  #newer: Side | undefined;
  #older: Side | undefined;
  #cursor: Cursor | undefined;
  /** What the slot holds, while there is no state yet to compare it with. */
  #uncompared: History | undefined;

  constructor(store: SaveStore, slot: string) {
    this.#store = store;
    this.#slot = slot;
  }

  /** Whether the last save that it knows of has the present state, and this meta. */
  isSaved(meta: Json): boolean {
    const last = this.#newer;
    return last?.stale.size === 0 && JSON.stringify(last.meta) === JSON.stringify(meta);
  }

  /** Not while a commit is under way. */
  update(parts: ReadonlyMap<string, Json | undefined>): void {
    for (const [name, part] of parts) {
      const text = part === undefined ? undefined : JSON.stringify(part);
      if (text === this.#texts.get(name)) continue;
      if (text === undefined) this.#texts.delete(name);
      else this.#texts.set(name, text);
      this.#newer?.stale.add(name);
      this.#older?.stale.add(name);
    }
    if (this.#uncompared) this.prime(this.#uncompared);
  }

  prime(history: History): void {
    const { head, cursor, latest, previous } = history;
    this.#uncompared = this.#texts.size === 0 ? history : undefined;
    this.head = head;
    this.#cursor = cursor;
    this.#newer = latest && this.#sideOf(latest);
    this.#older = previous && this.#sideOf(previous);
    this.isPrimed = true;
  }

  /** Returns false, having changed nothing, if somebody else has written to the slot. */
  async commit(label: Label): Promise<boolean> {
    if (!(await this.#write(label))) return false;
    // A slot's first save is written twice, to have something to fall back on. It is safe without.
    if (!this.#older) await this.#write(label).catch(() => {});
    return true;
  }

  async #write(label: Label): Promise<boolean> {
    const base = this.#older && !isOvergrown(this.#older.chain) ? this.#older : undefined;
    const names = base ? base.stale : this.#texts.keys();
    const text = encodeRevision(
      { id: randomId(), ...label, parent: base?.chain.tip },
      [...names].map((name) => [name, this.#texts.get(name)]),
    );
    const tip = stampOf(numberAfter(this.#cursor), text);
    const chain = extended(base?.chain, tip, text.length);
    const keepFrom = Math.min(chain.root, this.#newer?.chain.root ?? 0);
    this.attempted = tip;
    this.isPrimed = false;
    this.#cursor = await this.#store.add({ slot: this.#slot, text, after: this.#cursor, keepFrom });
    if (!this.#cursor) return false;
    this.isPrimed = true;
    this.head = tip;
    this.#older = this.#newer;
    this.#newer = { chain, meta: label.meta, stale: new Set() };
    return true;
  }

  #sideOf({ chain, label, parts }: StoredSave): Side {
    const names = new Set([...parts.keys(), ...this.#texts.keys()]);
    const differs = (name: string) => JSON.stringify(parts.get(name)) !== this.#texts.get(name);
    return { chain, meta: label.meta, stale: new Set([...names].filter(differs)) };
  }
}

function isOvergrown({ length, rootSize, addedSize }: Chain): boolean {
  return length >= LONGEST_CHAIN || (length >= LEAST_CHAIN && addedSize > rootSize);
}

function extended(chain: Chain | undefined, tip: Stamp, size: number): Chain {
  if (!chain) return { tip, root: tip.number, length: 1, rootSize: size, addedSize: 0 };
  return { ...chain, tip, length: chain.length + 1, addedSize: chain.addedSize + size };
}
