import { readdir } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { spellingOnDisk } from '../platform/node/node-files.ts';
import { readEachOnce } from '../sources/read-once.ts';

/** Gives the one URL of a file, however it is cased or escaped, or undefined if it is not there. */
export type Speller = (url: string) => Promise<string | undefined>;

/** It lists each folder once. */
export function diskSpeller(): Speller {
  const list = readEachOnce((folder) => readdir(folder));
  return async (url) => {
    const path = await spellingOnDisk(fileURLToPath(url), list);
    return path && pathToFileURL(path).href;
  };
}
