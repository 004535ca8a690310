import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

interface Schema extends DBSchema {
  /** A slot's own row holds the name of its present life. */
  revisions: {
    key: [slot: string] | [slot: string, life: string, revision: number];
    value: string;
  };
}

export type Database = IDBPDatabase<Schema>;

const PAGE_RETURNED = Symbol();
/** The standard aborts what is under way on a connection that the browser closes. */
const LOST_CONNECTION = ['AbortError', 'InvalidStateError', 'UnknownError'];

export const isNamed = (error: unknown, ...names: string[]) =>
  error instanceof DOMException && names.includes(error.name);

/** Keeps the database of saves open. */
export class Connection {
  readonly #name: string;
  #database: Database | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  async open(): Promise<Database> {
    const database: Database = await openDB<Schema>(this.#name, 1, {
      upgrade: (created) => void created.createObjectStore('revisions'),
      blocking: () => this.#close(database),
      terminated: () => this.#close(database),
    });
    // Another call may have connected meanwhile.
    if (this.#database) database.close();
    this.#database ??= database;
    return this.#database;
  }

  /**
   * A connection can be lost before its `close` event comes, or with none, as in a tab that Safari
   * has suspended. With one open, `work` starts at once, since a hidden page may get no later turn.
   */
  async use<Result>(
    work: (database: Database) => Promise<Result>,
    mayRetry = true,
  ): Promise<Result> {
    const database = this.#database ?? (await this.open());
    try {
      return await unlessPageReturns(work(database));
    } catch (error) {
      // A trip back says nothing of the storage, however often the player makes it.
      const hasReturned = error === PAGE_RETURNED;
      if (!hasReturned && !(mayRetry && isNamed(error, ...LOST_CONNECTION))) throw error;
      this.#close(database);
      return this.use(work, hasReturned);
    }
  }

  #close(database: Database): void {
    database.close();
    if (this.#database === database) this.#database = undefined;
  }
}

/** Firefox never answers what was under way when its page went into the back/forward cache. */
function unlessPageReturns<Result>(work: Promise<Result>): Promise<Result> {
  const listening = new AbortController();
  const returned = new Promise<never>((_, reject) => {
    const giveUp = ({ persisted }: PageTransitionEvent) => persisted && reject(PAGE_RETURNED);
    addEventListener('pageshow', giveUp, { signal: listening.signal });
  });
  return Promise.race([work, returned]).finally(() => listening.abort());
}
