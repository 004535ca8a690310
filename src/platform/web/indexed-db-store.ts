import { randomId } from '../random-id.ts';
import {
  type Cursor,
  numberAfter,
  type SaveStore,
  type StoredSlot,
  type Write,
} from '../save-store.ts';
import { Connection, type Database, isNamed } from './connection.ts';
import { UnfinishedWrites } from './unfinished-writes.ts';

/** An array sorts after every other kind of key. */
const rowsOf = (slot: string) => IDBKeyRange.bound([slot], [slot, []]);

const rowsBetween = (slot: string, life: string, first: number, last: number) =>
  IDBKeyRange.bound([slot, life, first], [slot, life, last]);

/**
 * A closing page gets no answers, so it must write without looking. Hence a slot's first write gives
 * it a random name for its life, which is in each revision's key and is the cursor's tag. Whatever
 * empties the slot ends that life, and a late write or removal touches only rows that nobody reads.
 */
export class IndexedDbStore implements SaveStore {
  readonly isDurable = true;
  readonly #connection: Connection;
  readonly #unfinished: UnfinishedWrites;

  constructor(name: string) {
    this.#connection = new Connection(name);
    this.#unfinished = new UnfinishedWrites(name);
  }

  /** Rejects where the browser refuses IndexedDB. */
  async open(): Promise<void> {
    await this.#connection.open();
  }

  async slots(): Promise<string[]> {
    const [keys] = await this.#connection.use((database) => {
      // idb's shortcut would leave an abort of its transaction as an unhandled rejection.
      const { store, done } = database.transaction('revisions');
      return Promise.all([store.getAllKeys(), done]);
    });
    const unfinished = this.#unfinished.left.map(({ slot }) => slot);
    return [...new Set([...keys.map(([slot]) => slot), ...unfinished])];
  }

  async readAll(slot: string): Promise<StoredSlot> {
    for (const write of this.#unfinished.left) {
      if (write.slot !== slot) continue;
      try {
        await this.#addOrRecount(write);
        this.#unfinished.forget(write);
      } catch {
        // What cannot be written now, as on a full disk, waits for a later read.
      }
    }
    return this.#connection.use((database) => read(database, slot));
  }

  add(write: Write): Promise<Cursor | undefined> {
    return this.#unfinished.guard(write, this.#addOrRecount(write));
  }

  async removeSlot(slot: string): Promise<void> {
    try {
      await this.#connection.use((database) => startAnew(database, slot));
    } catch (error) {
      // A full disk may be the very reason for deleting.
      if (!isNamed(error, 'QuotaExceededError')) throw error;
      await this.#connection.use((database) => database.delete('revisions', rowsOf(slot)));
    }
  }

  /**
   * Chromium may go on counting a write that it refused as too large, across reloads too, and then
   * refuses every other. Any removal makes it count again, even one of nothing.
   */
  async #addOrRecount(write: Write): Promise<Cursor | undefined> {
    const attempt = () => this.#connection.use((database) => add(database, write));
    try {
      return await attempt();
    } catch (error) {
      if (!isNamed(error, 'QuotaExceededError')) throw error;
      await this.#connection.use((database) => database.delete('revisions', ['']));
      return attempt();
    }
  }
}

async function read(database: Database, slot: string): Promise<StoredSlot> {
  const { store, done } = database.transaction('revisions');
  const [life, keys, values] = await Promise.all([
    store.get([slot]),
    store.getAllKeys(rowsOf(slot)),
    store.getAll(rowsOf(slot)),
    done,
  ]);
  const texts = new Map<number, string>();
  if (life === undefined) return { texts, cursor: undefined };
  for (const [index, key] of keys.entries()) {
    if (key.length === 3 && key[1] === life) texts.set(key[2], values[index] ?? '');
  }
  return { texts, cursor: { number: Math.max(0, ...texts.keys()), tag: life } };
}

/** With a new life, so that the first write of the deleted game is refused if it is tried again. */
async function startAnew(database: Database, slot: string): Promise<void> {
  const transaction = database.transaction('revisions', 'readwrite', { durability: 'strict' });
  const { store, done } = transaction;
  const changes = [store.delete(rowsOf(slot)), store.add(randomId(), [slot])];
  transaction.commit();
  await Promise.all([...changes, done]);
}

async function add(database: Database, write: Write): Promise<Cursor | undefined> {
  try {
    const cursor = await commit(database, write);
    if (cursor) return cursor;
  } catch (error) {
    if (!isNamed(error, 'ConstraintError')) throw error;
  }
  const { slot, text, after } = write;
  const { texts, cursor } = await read(database, slot);
  // An earlier try, whose answer never came, may have been made after all.
  if (cursor && texts.get(cursor.number) === text) return cursor;
  // Only to free the space, since that life is over.
  if (after && after.tag !== cursor?.tag) {
    await database.delete('revisions', [slot, after.tag, numberAfter(after)]);
  }
  return undefined;
}

/** Gives no cursor if the row is not the slot's last, and rejects if its key is taken. */
async function commit(database: Database, write: Write): Promise<Cursor | undefined> {
  const { slot, text, after, keepFrom } = write;
  // New at each try, so that a life that has ended never starts again.
  const life = after?.tag ?? randomId();
  const number = numberAfter(after);
  const transaction = database.transaction('revisions', 'readwrite', { durability: 'strict' });
  const { store, done } = transaction;
  const slotsLife = after ? store.get([slot]) : life;
  // A free number is no proof of being next: others may have saved past it and tidied it away.
  const laterRow = store.getKey(rowsBetween(slot, life, number + 1, Infinity));
  // What may be refused comes last: after `commit()`, Firefox aborts only if the last request fails.
  const changes = [
    store.delete(rowsBetween(slot, life, -1, keepFrom - 1)),
    store.add(text, [slot, life, number]),
    after ? undefined : store.add(life, [slot]),
  ];
  transaction.commit();
  await Promise.all([slotsLife, laterRow, ...changes, done]);
  const isLast = (await slotsLife) === life && !(await laterRow);
  return isLast ? { number, tag: life } : undefined;
}
