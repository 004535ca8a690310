import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { usageError } from '../../base/errors.ts';
import { isJsonObject } from '../../base/json.ts';
import { fold } from '../../platform/node/node-files.ts';
import { LIST_NAME, type Listing, PLAN_EXTENSION, TEMPLATES } from '../../sources/plans/listing.ts';
import { jsonOnDisk } from './output.ts';
import { makeStaging } from './staging.ts';

/** Files by their paths in the output. */
export type Contents = Map<string, Uint8Array>;

/** Writes a folder's own list, and returns it. */
export async function writeList(output: string, listing: Listing): Promise<Uint8Array> {
  const list = listFile(listing, await copiesListedIn(output));
  await withStaged(output, new Map([[LIST_NAME, list]]), (moveIn) => moveIn(LIST_NAME));
  return list;
}

/**
 * Replaces an earlier bake's copies, and returns their list. Wherever it stops, the list offers only
 * files that are there, and has among its `copies` every file that the next bake must replace or remove.
 */
export async function writeCopies(output: string, contents: Contents): Promise<Uint8Array> {
  const names = [...contents.keys()];
  const needed = new Set([...names, LIST_NAME].map(fold));
  const earlier = await earlierCopiesIn(output, needed);
  const stale = earlier.filter((name) => !contents.has(name));
  // Where letter case is ignored these are also new files' names, so they cannot go last.
  const namesakes = stale.filter((name) => needed.has(fold(name)));
  const isNoNamesake = (name: string) => !namesakes.includes(name);
  const all = [...names, ...stale];
  const list = listFile(listingOf(names), names);
  const lists: Contents = new Map([
    ['old.list', listFile(listingOf(earlier.filter(isNoNamesake)), all)],
    ['new.list', listFile(listingOf(names), all)],
    [LIST_NAME, list],
  ]);

  await withStaged(output, new Map([...contents, ...lists]), async (moveIn) => {
    await moveIn('old.list', LIST_NAME);
    for (const name of namesakes) await rm(join(output, name));
    for (const name of names) await moveIn(name);
    await moveIn('new.list', LIST_NAME);
    for (const name of stale.filter(isNoNamesake)) await rm(join(output, name));
    await moveIn(LIST_NAME);
  });
  return list;
}

/** Nothing moves in until all is on disk, so a full disk leaves the earlier output whole. */
async function withStaged(
  output: string,
  contents: Contents,
  commit: (moveIn: (name: string, as?: string) => Promise<void>) => Promise<void>,
): Promise<void> {
  await mkdir(output, { recursive: true });
  const staging = await makeStaging(output);
  try {
    await mkdir(join(staging, TEMPLATES));
    for (const [name, content] of contents) await writeFile(join(staging, name), content);
    await commit(async (name, as = name) => {
      await mkdir(dirname(join(output, as)), { recursive: true });
      await rename(join(staging, name), join(output, as));
    });
  } finally {
    await rm(staging, { recursive: true });
  }
}

function listingOf(copies: readonly string[]): Listing {
  const isTemplate = (name: string) => name.startsWith(TEMPLATES);
  return {
    plans: copies.filter((name) => PLAN_EXTENSION.test(name) && !isTemplate(name)),
    templates: copies.filter(isTemplate).map((name) => name.slice(TEMPLATES.length)),
  };
}

function listFile(listing: Listing, copies: readonly unknown[] | undefined): Uint8Array {
  return Buffer.from(`${JSON.stringify({ ...listing, copies }, null, 2)}\n`);
}

async function copiesListedIn(output: string): Promise<unknown[] | undefined> {
  const list = await jsonOnDisk(join(output, LIST_NAME));
  return isJsonObject(list) && Array.isArray(list.copies) ? list.copies : undefined;
}

/** The files in the output that an earlier bake copied there. It refuses to replace any other. */
async function earlierCopiesIn(output: string, needed: ReadonlySet<string>): Promise<string[]> {
  const copies = await copiesListedIn(output);
  const namesIn = async (folder: string) =>
    (await readdir(join(output, folder)).catch(() => [])).map((name) => folder + name);
  const present = [...(await namesIn('')), ...(await namesIn(TEMPLATES))];
  const isOurs = (name: string) => copies && (name === LIST_NAME || copies.includes(name));
  const foreign = present.find((name) => needed.has(fold(name)) && !isOurs(name));
  if (foreign === undefined) return present.filter((name) => name !== LIST_NAME && isOurs(name));
  throw usageError(`${join(output, foreign)} is not from an earlier bake; bake to another folder`);
}
