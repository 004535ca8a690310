import type { Files } from '../../base/files.ts';
import { distrustIfDamaged, fetchFile } from '../fetch-file.ts';
import { parseUrl } from '../parse-url.ts';

export const webFiles: Files = {
  read: fetchFile,
  list: async () => undefined,
  noteFailure: distrustIfDamaged,
};

/** An absolute URL, as the page would resolve it. A worker made from a blob has no base of its own. */
export function resolveOnWeb(location: string | URL): string {
  return parseUrl(location, globalThis.document?.baseURI ?? globalThis.location.href);
}
