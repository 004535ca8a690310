import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { SaveStore } from '../save-store.ts';
import { UnfinishedWrites, type Write } from './unfinished-writes.ts';

interface Schema extends DBSchema {
  revisions: { key: [slot: string, revision: number]; value: string };
}

type Database = IDBPDatabase<Schema>;

const NO_REVISION = -1;

const isNamed = (error: unknown, name: string) =>
  error instanceof DOMException && error.name === name;
/** The standard aborts what is under way on a connection that the browser closes. */
const isConnectionLost = (error: unknown) =>
  ['AbortError', 'InvalidStateError', 'UnknownError'].some((name) => isNamed(error, name));
const rangeOf = (slot: string) => IDBKeyRange.bound([slot, -Infinity], [slot, Infinity]);

/** Firefox never answers what was under way when its page went into the back/forward cache. */
function unlessPageReturns<Result>(work: Promise<Result>): Promise<Result> {
  const listening = new AbortController();
  const returned = new Promise<never>((_, reject) => {
    const giveUp = ({ persisted }: PageTransitionEvent) =>
      persisted && reject(new DOMException('the page was put away', 'AbortError'));
    addEventListener('pageshow', giveUp, { signal: listening.signal });
  });
  return Promise.race([work, returned]).finally(() => listening.abort());
}

export class IndexedDbStore implements SaveStore {
  readonly isDurable = true;
  readonly #name: string;
  readonly #tombstone: string;
  readonly #unfinished: UnfinishedWrites;
  /** Undefined once the browser has closed the connection, as it does when storage is wiped. */
  #database: Database | undefined;

  /** `tombstone` is the one text that rightly stands with no revision before it. */
  constructor(name: string, tombstone: string) {
    this.#name = name;
    this.#tombstone = tombstone;
    this.#unfinished = new UnfinishedWrites(name);
  }

  /** Rejects where the browser refuses IndexedDB. */
  async open(): Promise<void> {
    await this.#connect();
  }

  async #connect(): Promise<Database> {
    const database: Database = await openDB<Schema>(this.#name, 1, {
      upgrade: (created) => void created.createObjectStore('revisions'),
      blocking: () => this.#disconnect(database),
      terminated: () => this.#disconnect(database),
    });
    // Another call may have connected meanwhile.
    if (this.#database) database.close();
    this.#database ??= database;
    return this.#database;
  }

  #disconnect(database: Database): void {
    database.close();
    if (this.#database === database) this.#database = undefined;
  }

  /**
   * A connection can be lost before its `close` event comes, or with none, as in a tab that Safari
   * has suspended. With one open, `work` starts at once, since a hidden page may get no later turn.
   */
  async #use<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
    const database = this.#database ?? (await this.#connect());
    try {
      return await unlessPageReturns(work(database));
    } catch (error) {
      if (!isConnectionLost(error)) throw error;
      this.#disconnect(database);
      return unlessPageReturns(work(await this.#connect()));
    }
  }

  async slots(): Promise<string[]> {
    const keys = await this.#use((database) => database.getAllKeys('revisions'));
    return [...new Set([...keys.map(([slot]) => slot), ...this.#unfinished.slots()])];
  }

  async readAll(slot: string): Promise<Map<number, string>> {
    // What cannot be written now, as on a full disk, waits for a later read.
    await this.#unfinished.finish(slot, (write) => this.#finish(write)).catch(() => {});
    return this.#stored(slot);
  }

  async #stored(slot: string): Promise<Map<number, string>> {
    const range = rangeOf(slot);
    const [keys, texts] = await this.#use((database) => {
      const { store, done } = database.transaction('revisions');
      return Promise.all([store.getAllKeys(range), store.getAll(range), done]);
    });
    return new Map(keys.map(([, revision], index) => [revision, texts[index] ?? '']));
  }

  read(slot: string, revision: number): Promise<string | undefined> {
    return this.#use((database) => database.get('revisions', [slot, revision]));
  }

  add(...write: Write): Promise<boolean> {
    return this.#unfinished.guard(write, this.#addOrRecount(write));
  }

  /**
   * Chromium may go on counting a write that it refused as too large, across reloads too, and then
   * refuses every other. Any removal makes it count again, even one of nothing.
   */
  async #addOrRecount(write: Write): Promise<boolean> {
    try {
      return await this.#add(write);
    } catch (error) {
      if (!isNamed(error, 'QuotaExceededError')) throw error;
      await this.remove(write[0], [NO_REVISION]);
      return this.#add(write);
    }
  }

  /** Makes a write that still comes next in its slot, and takes back one that went to a wiped slot. */
  async #finish(write: Write): Promise<void> {
    const [slot, revision, text] = write;
    const texts = await this.#stored(slot);
    const [last = 0, beforeLast = 0] = [...texts.keys()].reverse();
    const isMade = last === revision && texts.get(last) === text;
    const isStray = beforeLast !== revision - 1 && text !== this.#tombstone;
    if (last === revision - 1) await this.#add(write);
    else if (isMade && isStray) await this.remove(slot, [revision]);
  }

  async #add([slot, revision, text]: Write): Promise<boolean> {
    try {
      await this.#use((database) => {
        const transaction = database.transaction('revisions', 'readwrite', {
          durability: 'strict',
        });
        const written = Promise.all([
          transaction.done,
          transaction.store.add(text, [slot, revision]),
        ]);
        // Without waiting for the request, whose answer a closing page may not get.
        transaction.commit();
        return written;
      });
      return true;
    } catch (error) {
      if (!isNamed(error, 'ConstraintError')) throw error;
      // A first try that was given up as lost may have been made after all.
      return (await this.read(slot, revision)) === text;
    }
  }

  async remove(slot: string, revisions: readonly number[]): Promise<void> {
    await this.#use((database) => {
      const { store, done } = database.transaction('revisions', 'readwrite');
      return Promise.all([done, ...revisions.map((revision) => store.delete([slot, revision]))]);
    });
  }

  removeSlot(slot: string): Promise<void> {
    return this.#use((database) => database.delete('revisions', rangeOf(slot)));
  }
}
