import type { Files } from '../../base/files.ts';
import { fetchFile } from '../fetch-file.ts';

export const webFiles: Files = { read: fetchFile, list: async () => undefined };

/** An absolute URL, as the page would resolve it. A worker made from a blob has no base of its own. */
export function resolveOnWeb(location: string | URL): string {
  return new URL(location, globalThis.document?.baseURI ?? globalThis.location.href).href;
}
