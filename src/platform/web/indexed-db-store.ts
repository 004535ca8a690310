import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { SaveStore } from '../save-store.ts';
import { LastWords, type Write } from './last-words.ts';

interface Schema extends DBSchema {
  revisions: { key: [slot: string, revision: number]; value: string };
}

const NO_REVISION = -1;

const isNamed = (error: unknown, name: string) =>
  error instanceof DOMException && error.name === name;
const rangeOf = (slot: string) => IDBKeyRange.bound([slot, -Infinity], [slot, Infinity]);

export class IndexedDbStore implements SaveStore {
  readonly isDurable = true;
  readonly #name: string;
  readonly #lastWords: LastWords;
  /** Undefined once the browser has closed the connection, as it does when storage is wiped. */
  #database: IDBPDatabase<Schema> | undefined;

  constructor(name: string) {
    this.#name = name;
    this.#lastWords = new LastWords(name);
  }

  /** Rejects where the browser refuses IndexedDB. */
  async open(): Promise<void> {
    await this.#connect();
    // What cannot be written now, as on a full disk, waits for a later page.
    await this.#lastWords.finish((write) => this.#redo(write)).catch(() => {});
  }

  async #connect(): Promise<IDBPDatabase<Schema>> {
    if (this.#database) return this.#database;
    const disconnect = () => {
      database.close();
      this.#database = undefined;
    };
    const database = await openDB<Schema>(this.#name, 1, {
      upgrade: (created) => void created.createObjectStore('revisions'),
      blocking: disconnect,
      terminated: disconnect,
    });
    this.#database = database;
    return database;
  }

  async slots(): Promise<string[]> {
    const keys = await (await this.#connect()).getAllKeys('revisions');
    return [...new Set(keys.map(([slot]) => slot))];
  }

  async readAll(slot: string): Promise<Map<number, string>> {
    const { store, done } = (await this.#connect()).transaction('revisions');
    const range = rangeOf(slot);
    const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
    return new Map(keys.map(([, revision], index) => [revision, texts[index] ?? '']));
  }

  async read(slot: string, revision: number): Promise<string | undefined> {
    return (await this.#connect()).get('revisions', [slot, revision]);
  }

  add(...write: Write): Promise<boolean> {
    return this.#lastWords.guard(write, this.#addOrRecount(write));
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

  /** Only a write that still comes next in its slot is made. */
  async #redo(write: Write): Promise<void> {
    const [slot, revision] = write;
    const keys = await (await this.#connect()).getAllKeys('revisions', rangeOf(slot));
    if ((keys.at(-1)?.[1] ?? 0) === revision - 1) await this.#add(write);
  }

  /** It waits for nothing before it commits, since a hidden page may get no later turn. */
  async #add([slot, revision, text]: Write): Promise<boolean> {
    const database = this.#database ?? (await this.#connect());
    const transaction = database.transaction('revisions', 'readwrite', { durability: 'strict' });
    const written = Promise.all([transaction.done, transaction.store.add(text, [slot, revision])]);
    transaction.commit();
    try {
      await written;
      return true;
    } catch (error) {
      if (isNamed(error, 'ConstraintError')) return false;
      throw error;
    }
  }

  async remove(slot: string, revisions: readonly number[]): Promise<void> {
    const { store, done } = (await this.#connect()).transaction('revisions', 'readwrite');
    await Promise.all([done, ...revisions.map((revision) => store.delete([slot, revision]))]);
  }

  async removeSlot(slot: string): Promise<void> {
    await (await this.#connect()).delete('revisions', rangeOf(slot));
  }
}
