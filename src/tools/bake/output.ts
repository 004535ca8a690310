import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { usageError } from '../../base/errors.ts';
import { HASH_LENGTH, INDEX_NAME, isBakedIndex } from '../../sources/baked/baked-index.ts';
import { makeStaging } from './staging.ts';

/** The files that bakes have put in a folder, which are the only ones that a later bake deletes. */
export const MANIFEST_NAME = 'baked-files.txt';
const HASHED_NAME = new RegExp(`^[\\da-f]{${HASH_LENGTH}}\\.[\\da-z]+$`);

/**
 * A bake's files. They gather in a folder of their own, and the index moves in last, so that the
 * output is a whole world, the old or the new, at whatever moment the bake stops.
 */
export class Output {
  bytes = 0;
  readonly names = new Set<string>();
  readonly #folder: string;
  readonly #staging: string;
  /** The outermost folder that this bake made: the staging folder, or one that holds it. */
  readonly #made: string;

  private constructor(folder: string, staging: string, made: string) {
    this.#folder = folder;
    this.#staging = staging;
    this.#made = made;
  }

  static async open(folder: string): Promise<Output> {
    await refuseForeignIndex(join(folder, INDEX_NAME));
    const made = await mkdir(folder, { recursive: true });
    const staging = await makeStaging(folder);
    return new Output(folder, staging, made ?? staging);
  }

  /** Stores a file under the hash of its content, and returns that name. */
  async add(content: Uint8Array, extension: string): Promise<string> {
    const name = hashedName(content, extension);
    if (this.names.has(name)) return name;
    this.names.add(name);
    this.bytes += content.length;
    await writeFile(join(this.#staging, name), content);
    return name;
  }

  async commit(index: string): Promise<void> {
    const listed = await readFile(join(this.#folder, MANIFEST_NAME), 'utf8').catch(() => '');
    const stale = listed
      .split(/\r?\n/)
      .filter((name) => HASHED_NAME.test(name) && !this.names.has(name));
    await this.#replace(MANIFEST_NAME, [...this.names, ...stale].join('\n'));
    for (const name of this.names) await this.#moveIn(name);
    await this.#replace(INDEX_NAME, index);
    for (const name of stale) await rm(join(this.#folder, name), { force: true });
    await this.#replace(MANIFEST_NAME, [...this.names].join('\n'));
    await rm(this.#staging, { recursive: true });
  }

  async abandon(): Promise<void> {
    await rm(this.#staging, { recursive: true, force: true });
    // Only while they are empty: another bake may have written to them since.
    for (let folder = this.#folder; folder.length >= this.#made.length; folder = dirname(folder))
      await rmdir(folder).catch(() => {});
  }

  async #replace(name: string, text: string): Promise<void> {
    await writeFile(join(this.#staging, name), text);
    await this.#moveIn(name);
  }

  #moveIn(name: string): Promise<void> {
    return rename(join(this.#staging, name), join(this.#folder, name));
  }
}

export function hashedName(content: Uint8Array, extension: string): string {
  return `${createHash('sha256').update(content).digest('hex').slice(0, HASH_LENGTH)}.${extension}`;
}

async function refuseForeignIndex(path: string): Promise<void> {
  if (!existsSync(path) || isBakedIndex(await jsonOnDisk(path))) return;
  throw usageError(`${path} is not from an earlier bake; move it away, or bake to another folder`);
}

/** Undefined for a file that is missing, or is no JSON. */
export function jsonOnDisk(path: string): Promise<unknown> {
  return readFile(path, 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
}
