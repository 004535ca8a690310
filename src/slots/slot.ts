import { messageOf, ZonekitError } from '../base/errors.ts';
import type { Json } from '../base/json.ts';
import type { Journal, World } from '../core.ts';
import type { SaveStore } from '../platform/save-store.ts';
import { AutosaveTurns } from './autosave-turns.ts';
import { type History, readHistory } from './history.ts';
import { isSameStamp, type Label } from './revision.ts';
import { SlotWriter } from './slot-writer.ts';
import { type Ticket, Tickets } from './tickets.ts';

interface Feed {
  readonly journal: Journal;
  readonly writer: SlotWriter;
  /** The world's, for every state that has gone through this feed. */
  readonly ticket: Ticket;
}

interface Manner {
  readonly replace?: boolean;
  readonly isAutosave?: boolean;
}

/** One named slot as one page sees it. It does one thing at a time, and guards what it has not seen. */
export class Slot {
  readonly autosaves = new AutosaveTurns();
  readonly #store: SaveStore;
  readonly #name: string;
  readonly #tickets = new Tickets();
  /** Weakly, so that a slot keeps no world in memory, nor a copy of its state. */
  #feeds = new WeakMap<World, Feed>();
  /** The writer that last checked the slot, unless damage or a change has been found since. */
  #trusted: WeakRef<SlotWriter> | undefined;
  #busy: Promise<unknown> | undefined;

  constructor(store: SaveStore, name: string) {
    this.#store = store;
    this.#name = name;
  }

  read(): Promise<History> {
    return this.#inTurn(() => this.#history());
  }

  /** With the ticket that a world needs to save over it. */
  load(): Promise<{ history: History; ticket: Ticket }> {
    return this.#inTurn(async () => {
      const history = await this.#history();
      // An emptied slot is no news for a writer, since a game that stands still must leave it so.
      const known = this.#trusted?.deref()?.head;
      if (history.head && !isSameStamp(history.head, known)) this.#trusted = undefined;
      return { history, ticket: this.#tickets.of(history) };
    });
  }

  /** Gets ready to save a world, so that a save can later commit with no wait. */
  prepare(world: World): Promise<void> {
    return this.#recovering(this.#prepare(world));
  }

  /** A closing page has no time to read the slot. What is wrong is reported by the save that meets it. */
  prepareLatest(): void {
    const { latest } = this.autosaves;
    if (latest) this.#prepare(latest).catch(() => {});
  }

  /** Takes the world's state now, whenever its turn to be written comes. */
  save(world: World, label: Label, manner: Manner): Promise<void> {
    const save = () => {
      const feed = this.#feedOf(world);
      const parts = feed.journal.take();
      const write = async () => {
        feed.writer.update(parts);
        await this.#write(world, feed, label, manner);
      };
      return this.autosaves.saving(world, () => this.#inTurn(write));
    };
    return manner.replace ? this.#endGame(save, world) : this.#recovering(save());
  }

  /** Stores a save from elsewhere. A world that was playing from this slot must load it before saving. */
  put(parts: ReadonlyMap<string, Json>, label: Label): Promise<void> {
    const write = async () => {
      const writer = new SlotWriter(this.#store, this.#name);
      writer.update(parts);
      writer.prime(await this.#history());
      if (!(await writer.commit(label))) throw this.#conflict();
    };
    return this.#endGame(() => this.#inTurn(write));
  }

  delete(): Promise<void> {
    const remove = async () => {
      await this.#store.removeSlot(this.#name);
      this.#trusted = undefined;
    };
    return this.#endGame(() => this.#inTurn(remove));
  }

  /** Frees its copy of the state, which the next save makes again. */
  rest(): void {
    if (this.autosaves.latest) return;
    // At once, so that only feeds from before the call go. A save that waits its turn has its own.
    this.#feeds = new WeakMap();
  }

  async #prepare(world: World): Promise<void> {
    const feed = this.#feedOf(world);
    return this.#inTurn(async () => {
      if (!this.#isCurrent(feed.writer)) await this.#prime(world, feed, false);
    });
  }

  async #write(world: World, feed: Feed, label: Label, manner: Manner): Promise<void> {
    const { replace = false, isAutosave = false } = manner;
    const { writer } = feed;
    if (replace || !this.#isCurrent(writer)) await this.#prime(world, feed, replace);
    // A hidden tab's timer runs on, and each write of it would be a conflict for the tab in play.
    if (isAutosave && writer.isSaved(label.meta)) return;
    if (await this.#commit(writer, label)) return;
    // This says why, or finds that the slot was only emptied, which leaves nothing to lose.
    await this.#prime(world, feed, replace);
    if (!(await this.#commit(writer, label))) throw this.#conflict();
  }

  /** Runs a write after which no world but the `heir` autosaves. */
  #endGame(write: () => Promise<void>, heir?: World): Promise<void> {
    const ended = this.autosaves.stoppingAll(() => {
      this.rest();
      return write();
    }, heir);
    return this.#recovering(ended);
  }

  /** A failure leaves the slot in doubt, and the autosaves running. */
  async #recovering(attempt: Promise<void>): Promise<void> {
    try {
      await attempt;
    } catch (error) {
      this.prepareLatest();
      throw error;
    }
  }

  #feedOf(world: World): Feed {
    const known = this.#feeds.get(world);
    if (known && known.ticket === known.journal.ticket()) return known;
    this.#tickets.enrol(world);
    const journal = world.journal();
    const writer = new SlotWriter(this.#store, this.#name);
    const feed = { journal, writer, ticket: journal.ticket() };
    this.#feeds.set(world, feed);
    return feed;
  }

  #isCurrent(writer: SlotWriter): boolean {
    return writer === this.#trusted?.deref() && writer.isPrimed;
  }

  async #prime(world: World, { writer, journal, ticket }: Feed, replace: boolean): Promise<void> {
    const history = await this.#history();
    const { latest, fault } = history;
    if (!replace) {
      try {
        if (fault) throw fault;
        if (latest) journal.verify(latest.snapshot);
      } catch (error) {
        throw this.#keptOff(error);
      }
      if (!this.#tickets.admits(world, ticket, history)) throw this.#conflict();
    }
    this.#tickets.grant(world, history);
    writer.prime(history);
    this.#trusted = new WeakRef(writer);
  }

  async #commit(writer: SlotWriter, label: Label): Promise<boolean> {
    try {
      return await writer.commit(label);
    } finally {
      this.#tickets.noteWrite(writer.head, writer.attempted);
    }
  }

  async #history(): Promise<History> {
    const history = readHistory(this.#name, await this.#store.readAll(this.#name));
    if (history.fault) this.#trusted = undefined;
    return history;
  }

  /** Starts at once when nothing is under way, since a closing page gets no later turn. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = (this.#busy ? this.#busy.then(work) : work()).catch((error) => {
      throw storageError(error, `the save "${this.#name}"`);
    });
    const release = () => {
      if (this.#busy === turn) this.#busy = undefined;
    };
    const turn: Promise<void> = result.then(release, release);
    this.#busy = turn;
    return result;
  }

  #conflict(): ZonekitError {
    const reason =
      `the save "${this.#name}" was changed elsewhere, such as in another tab, since it was loaded ` +
      'here; load and restore it, or save with { replace: true }';
    return new ZonekitError({ code: 'save-conflict', reason });
  }

  #keptOff(cause: unknown): ZonekitError {
    const code = cause instanceof ZonekitError ? cause.code : 'bad-save';
    const reason = `${messageOf(cause)}. "${this.#name}" is left as it is; to write over it, save with { replace: true }`;
    return new ZonekitError({ code, reason }, cause);
  }
}

export function storageError(error: unknown, what: string): ZonekitError {
  if (error instanceof ZonekitError) return error;
  const reason = `storage failed for ${what} (${String(error)}); earlier saves are as they were`;
  return new ZonekitError({ code: 'storage', reason }, error);
}
