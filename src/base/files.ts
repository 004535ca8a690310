import { badFile, messageOf } from './errors.ts';

export type Bytes = Uint8Array<ArrayBuffer>;

/** How far a download has come. Its size is not known behind a server that compresses. */
export interface Download {
  readonly received: number;
  readonly expected?: number | undefined;
}

export type OnDownload = (download: Download) => void;

/** Reads files by absolute URL. Every failure is a ZonekitError that names the file. */
export interface Files {
  read(url: string, signal: AbortSignal, onDownload?: OnDownload): Promise<Bytes>;
  /** The names of the files in a folder, or undefined where it cannot be listed, as over HTTP. */
  list(folderUrl: string): Promise<string[] | undefined>;
  /** Hears of what has failed to load, so as not to give a damaged copy again. */
  noteFailure?(error: unknown): void;
}

/** Resolves a path as an editor writes it, where `#`, `%` and `?` are letters and `\` is `/`. */
export function resolvePath(holderUrl: string, path: string): string {
  const segments = path.toWellFormed().split(/[\\/]+/);
  return new URL(segments.map(escapeName).join('/'), holderUrl).href;
}

/**
 * Leaves `$ & , = @` as a page would ask for them, since Vite's servers do not unescape those.
 * Other servers read a bare `+` as a space, and `;` as the end of the name.
 */
function escapeName(name: string): string {
  return name.replace(/[^$&,=@]+/g, encodeURIComponent);
}

/** The inverse of `resolvePath`: the path of `url` as seen from the folder of `holderUrl`. */
export function relativePath(holderUrl: string, url: string): string {
  const folder = segmentsOf(holderUrl).slice(0, -1);
  const target = segmentsOf(url);
  let shared = 0;
  while (shared < folder.length && folder[shared] === target[shared]) shared++;
  return [...folder.slice(shared).map(() => '..'), ...target.slice(shared)].join('/');
}

export function fileNameOf(url: string): string {
  return segmentsOf(url).at(-1) ?? '';
}

/** In lower case, without the dot. */
export function extensionOf(url: string): string {
  return /\.([^./]+)$/.exec(new URL(url).pathname)?.[1]?.toLowerCase() ?? '';
}

export function withoutFragment(url: string): string {
  return url.replace(/#.*/, '');
}

/** The same for all URLs of a file: a page leaves `+` or `[` as it is, and `resolvePath` escapes them. */
export function fileKeyOf(url: string): string {
  return withoutFragment(url).replace(/%[2-7][\da-f]/gi, decodeURIComponent);
}

function segmentsOf(url: string): string[] {
  return new URL(url).pathname.split('/').map(decodeURIComponent);
}

const utf8 = new TextDecoder();
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

/** For our own data, and for a look at what may not be text at all. */
export function decodeText(bytes: Uint8Array): string {
  return utf8.decode(bytes);
}

/** For a user's file, in which another encoding would spoil names, or make two symbols one. */
export function textOfFile(bytes: Uint8Array, url: string, kind = 'text'): string {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    throw badFile(url, `is not ${kind} in UTF-8, or is cut short`);
  }
}

export function jsonOfFile(bytes: Uint8Array, url: string): unknown {
  return parseJson(textOfFile(bytes, url, 'JSON'), url);
}

export function parseJson(text: string, url: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badFile(url, `is not valid JSON, or is cut short (${messageOf(error)})`);
  }
}
