import { checkAmounts, usageError, type ZonekitError } from '../base/errors.ts';
import type { Json } from '../base/json.ts';
import type { Snapshot, World } from '../core.ts';
import type { SaveStore } from '../platform/save-store.ts';
import { joinParts } from '../saves/parts.ts';
import { toSavedValue } from '../saves/saved-value.ts';
import { readSnapshot } from '../saves/snapshot.ts';
import { startAutosave } from './autosave.ts';
import type { History, StoredSave } from './history.ts';
import { damaged, decodeRevision, encodeRevision } from './revision.ts';
import { Slot, storageError } from './slot.ts';

const LONGEST_NAME = 48;
/** About 25 days. A timer that is set for longer fires at once, and without pause. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface SlotInfo {
  readonly name: string;
  /** Undefined where nothing in the slot can be read. */
  readonly savedAt: Date | undefined;
  readonly meta: Json;
  /** What is wrong with the last save. The other fields are then those of the one before it. */
  readonly error: ZonekitError | undefined;
}

export interface LoadedSave extends SlotInfo {
  /** For `openWorld({ restore })` or `world.restore()`. */
  readonly snapshot: Snapshot;
}

export interface SaveOptions {
  /** What `list()` shows for the slot, such as a place's name. */
  readonly meta?: unknown;
  /** Writes over a save that is damaged, is newer than the game, or was changed elsewhere. */
  readonly replace?: boolean;
}

export interface AutosaveOptions {
  /** By the wall clock. Default 30,000. */
  readonly everyMs?: number;
  /** As for `save`, or a function that gives it at each save. */
  readonly meta?: unknown;
}

/** Calls `save` whenever the program may be about to end, and on a timer. Returns what stops it. */
export type Schedule = (save: () => void, everyMs: number) => () => void;

/** A game's named slots. */
export class Saves {
  readonly #store: SaveStore;
  readonly #schedule: Schedule;
  readonly #slots = new Map<string, Slot>();
  /** Of those with no autosave. A slot that is ready for the next save holds a copy of the state. */
  readonly #lastSaved = new WeakMap<World, Slot>();

  constructor(store: SaveStore, schedule: Schedule) {
    this.#store = store;
    this.#schedule = schedule;
  }

  /** False where the browser refuses storage: saves then last only until the page closes. */
  get isDurable(): boolean {
    return this.#store.isDurable;
  }

  /** The latest first. */
  async list(): Promise<SlotInfo[]> {
    const names = await this.#store.slots().catch((error) => {
      throw storageError(error, 'the list of saves');
    });
    const slots: SlotInfo[] = [];
    // The store does not know a slot whose first save is under way.
    for (const name of new Set([...names, ...this.#slots.keys()])) {
      const history = await this.#slot(name).read();
      if (history.head) slots.push(infoOf(name, history));
    }
    return slots.sort((a, b) => Number(b.savedAt ?? 0) - Number(a.savedAt ?? 0));
  }

  /** Resolves once the save is on disk. If it rejects, the slot's earlier save is whole. */
  async save(name: string, world: World, { meta, replace }: SaveOptions = {}): Promise<void> {
    const label = { savedAt: Date.now(), meta: savedMeta(name, meta) };
    const slot = this.#slot(name);
    if (!slot.autosaves.latest) {
      const last = this.#lastSaved.get(world);
      if (last !== slot) last?.rest();
      this.#lastSaved.set(world, slot);
    }
    await slot.save(world, label, { replace });
  }

  /**
   * Undefined for an empty slot. Where the last save is damaged it gives the one before, with
   * `error` set, and rejects if there is none or if the save is from a newer game.
   */
  async load(name: string): Promise<LoadedSave | undefined> {
    const { history, ticket } = await this.#slot(name).load();
    const save = usableIn(history);
    if (history.fault) console.warn(`${history.fault.message}. The save before it was loaded.`);
    if (!save) return undefined;
    return { ...infoOf(name, history), snapshot: { ...save.snapshot, ...(ticket && { ticket }) } };
  }

  /** Also stops any autosave to the slot. */
  async delete(name: string): Promise<void> {
    await this.#slot(name).delete();
  }

  /** The save as text, for a file or a server. */
  async export(name: string): Promise<string> {
    const save = usableIn(await this.#slot(name).read());
    if (!save) throw usageError(`there is no save named "${name}"`);
    const parts = [...save.parts].map(([part, value]) => [part, JSON.stringify(value)] as const);
    return encodeRevision(save.label, parts);
  }

  /** Stores what `export` gave, if it is sound. Also stops any autosave to the slot. */
  async import(name: string, text: string): Promise<void> {
    const { set, parent, savedAt, meta } = decodeRevision(text, 'the imported save');
    if (parent) throw damaged('the imported save', 'it is only a part of one; use export()');
    const parts = new Map(Object.entries(set));
    readSnapshot(joinParts(parts));
    await this.#slot(name).put(parts, { savedAt, meta });
  }

  /**
   * Saves on a timer, when the page is hidden, and when the world is disposed, if anything has
   * changed. A failure goes to the world's `error` event. Returns what stops it.
   */
  autosave(
    name: string,
    world: World,
    { everyMs = 30_000, meta }: AutosaveOptions = {},
  ): () => void {
    checkAmounts({ everyMs });
    const readMeta = () => savedMeta(name, typeof meta === 'function' ? meta() : meta);
    const schedule = (save: () => void) =>
      this.#schedule(save, Math.min(everyMs, LONGEST_TIMER_MS));
    return startAutosave(this.#slot(name), world, readMeta, schedule);
  }

  #slot(name: string): Slot {
    if (typeof name !== 'string' || name === '' || name.length > LONGEST_NAME) {
      throw usageError(`a slot's name is text of 1 to ${LONGEST_NAME} characters`);
    }
    const slot = this.#slots.get(name) ?? new Slot(this.#store, name);
    this.#slots.set(name, slot);
    return slot;
  }
}

function savedMeta(name: string, meta: unknown = null): Json {
  return toSavedValue(meta, `the save "${name}"`, 'meta');
}

/** A newer game's save is not damaged, so going back to the one before it would lose play for nothing. */
function usableIn({ latest, fault }: History): StoredSave | undefined {
  if (fault && (!latest || fault.code === 'newer-save')) throw fault;
  return latest;
}

function infoOf(name: string, { latest, fault }: History): SlotInfo {
  const savedAt = latest && new Date(latest.label.savedAt);
  return { name, savedAt, meta: latest?.label.meta ?? null, error: fault };
}
