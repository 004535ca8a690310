import { fileURLToPath, pathToFileURL } from 'node:url';
import { spellingOnDisk, spellingsIn } from '../platform/node/node-files.ts';
import { readEachOnce } from '../sources/read-once.ts';

/**
 * What gives the one URL of a file, however it is cased or escaped, or undefined if it is not there.
 * It lists each folder once.
 */
export function diskSpeller(): (url: string) => Promise<string | undefined> {
  const read = readEachOnce(spellingsIn);
  return async (url) => {
    const path = await spellingOnDisk(fileURLToPath(url), read);
    return path && pathToFileURL(path).href;
  };
}
