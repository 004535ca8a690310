import { randomUUID } from 'node:crypto';
import { fsync } from 'node:fs';
import { link, mkdir, open, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  type Cursor,
  cursorOf,
  numberAfter,
  type SaveStore,
  type StoredSlot,
  type Write,
} from '../save-store.ts';

const SLOT_FOLDER = /^slot-((?:[a-z\d_-]|%[\da-f]{4})+)$/;
const REVISION_FILE = /^(\d+)\.json$/;
const DRAFT_FOLDER = /^(\d+)\..+\.draft$/;
const DELETED_FOLDER = /^[\da-f-]{36}\.deleted$/;

/** By descriptor, since the file handles of Yarn's Plug'n'Play have no `sync`. */
const flush = promisify(fsync);

const removeFolder = (path: string) => rm(path, { recursive: true, force: true });

/** A folder for each slot, and in it a file for each revision. */
export class FileStore implements SaveStore {
  readonly isDurable = true;
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async slots(): Promise<string[]> {
    const names = (await unlessMissing(readdir(this.#folder))) ?? [];
    const unescaped = (_: string, hex: string) => String.fromCharCode(Number.parseInt(hex, 16));
    return names.flatMap(
      (name) => SLOT_FOLDER.exec(name)?.[1]?.replace(/%(.{4})/g, unescaped) ?? [],
    );
  }

  async readAll(slot: string): Promise<StoredSlot> {
    const texts = new Map<number, string>();
    for (const revision of revisionsIn(await this.#namesIn(slot))) {
      const text = await this.#read(slot, revision);
      if (text !== undefined) texts.set(revision, text);
      // Another process has saved and tidied up meanwhile, so the listing is out of date.
      else if (!revisionsIn(await this.#namesIn(slot)).includes(revision))
        return this.readAll(slot);
    }
    return { texts, cursor: cursorOf(texts) };
  }

  /**
   * A write makes a draft folder in the slot before it looks there, and changes the slot only through
   * that folder. Whatever outdates the look takes the folder away, so a late change fails.
   */
  async add(write: Write): Promise<Cursor | undefined> {
    const number = numberAfter(write.after);
    const draft = join(this.#folderOf(write.slot), `${number}.${randomUUID()}.draft`);
    const firstMade = await mkdir(draft, { recursive: true });
    try {
      if (firstMade !== draft) await syncFolder(this.#folder);
      return (await this.#addThrough(draft, write)) ? { number, tag: write.text } : undefined;
    } catch (error) {
      if (isSystemError(error, 'EEXIST', 'ENOENT')) return undefined;
      throw error;
    } finally {
      await removeFolder(draft);
    }
  }

  async removeSlot(slot: string): Promise<void> {
    const doomed = join(this.#folder, `${randomUUID()}.deleted`);
    await unlessMissing(rename(this.#folderOf(slot), doomed).then(() => syncFolder(this.#folder)));
    // The slot is gone by now. Files that stay, as when a process dies here, go with a later one.
    for (const name of (await unlessMissing(readdir(this.#folder))) ?? []) {
      if (DELETED_FOLDER.test(name)) await removeFolder(join(this.#folder, name)).catch(() => {});
    }
  }

  async #addThrough(draft: string, write: Write): Promise<boolean> {
    const { slot, text, after } = write;
    if (!(await this.#endsAt(slot, after))) return false;
    const file = join(draft, 'new');
    await writeToDisk(file, text);
    // A link gives the finished file its name in one step and, unlike a rename, never replaces.
    await link(file, this.#pathOf(slot, numberAfter(after)));
    await syncFolder(this.#folderOf(slot));
    // The save is safe by now. What fails here is made up for by the next one.
    await this.#tidy(draft, write).catch(() => {});
    return true;
  }

  async #endsAt(slot: string, cursor: Cursor | undefined): Promise<boolean> {
    if (!cursor) return revisionsIn(await this.#namesIn(slot)).length === 0;
    // In this order: a next revision that was tidied away took the cursor's with it.
    if ((await this.#read(slot, numberAfter(cursor))) !== undefined) return false;
    return (await this.#read(slot, cursor.number)) === cursor.tag;
  }

  async #tidy(draft: string, { slot, after, keepFrom }: Write): Promise<void> {
    // Listing a long slot would take longer than the rest of a save.
    if ((await this.#read(slot, keepFrom - 1)) === undefined) return;
    const names = await this.#namesIn(slot);
    // Overtaken drafts go first, or one of them could take a number that is freed here.
    for (const name of names) {
      const isOvertaken = Number(DRAFT_FOLDER.exec(name)?.[1]) < numberAfter(after);
      if (isOvertaken) await removeFolder(join(this.#folderOf(slot), name));
    }
    for (const revision of revisionsIn(names)) {
      if (revision < keepFrom) await rename(this.#pathOf(slot, revision), join(draft, 'spent'));
    }
  }

  #read(slot: string, revision: number): Promise<string | undefined> {
    return unlessMissing(readFile(this.#pathOf(slot, revision), 'utf8'));
  }

  async #namesIn(slot: string): Promise<string[]> {
    return (await unlessMissing(readdir(this.#folderOf(slot)))) ?? [];
  }

  /** Capitals are escaped too, since two names that differ by case are one folder on many disks. */
  #folderOf(slot: string): string {
    const escaped = (letter: string) => `%${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return join(this.#folder, `slot-${slot.replace(/[^a-z\d_-]/g, escaped)}`);
  }

  #pathOf(slot: string, revision: number): string {
    return join(this.#folderOf(slot), `${revision}.json`);
  }
}

/** The earliest first. */
function revisionsIn(names: string[]): number[] {
  const numbers = names.flatMap((name) => REVISION_FILE.exec(name)?.[1] ?? []).map(Number);
  return numbers.sort((a, b) => a - b);
}

async function writeToDisk(path: string, text: string): Promise<void> {
  const file = await open(path, 'wx');
  try {
    await file.writeFile(text);
    await flush(file.fd);
  } finally {
    await file.close();
  }
}

/** A new name survives a power cut only once its folder is on disk. Windows cannot open a folder. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await flush(folder.fd).finally(() => folder.close());
}

function isSystemError(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? '');
}

async function unlessMissing<Value>(work: Promise<Value>): Promise<Value | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!isSystemError(error, 'ENOENT')) throw error;
    return undefined;
  }
}
