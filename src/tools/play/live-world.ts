import { setMaxListeners } from 'node:events';
import { hasCode, messageOf } from '../../base/errors.ts';
import { fileNameOf, resolvePath } from '../../base/files.ts';
import type { DecoderContext } from '../../content/decoder.ts';
import { nodeFiles } from '../../platform/node/node-files.ts';
import { type Format, formatOf } from '../formats.ts';
import type { PlayChange, PlayConfig } from './protocol.ts';
import { ServedFiles } from './served-files.ts';
import { Watcher } from './watcher.ts';

export type Answer = readonly [status: number, type: string, body: string | Uint8Array];

export const NOT_FOUND: Answer = [404, 'text/plain', 'Not a file of this world.'];

/** What every answer carries. Other sites may not embed the files, and none is run as a page. */
export const HEADERS = {
  'cache-control': 'no-store',
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

interface LiveWorldOptions {
  /** Files keep their whole path under this, since a map may refer to any folder with `..`. */
  readonly prefix: string;
  readonly signal: AbortSignal;
  readonly onChange: (change: PlayChange) => void;
}

/** A world on disk as a browser gets it while it is being drawn: its own files, and word of each save. */
export class LiveWorld {
  readonly #url: string;
  readonly #options: LiveWorldOptions;
  readonly #files: ServedFiles;
  #format: Format;
  #scanned: Promise<unknown> = Promise.resolve();

  constructor(url: string, options: LiveWorldOptions) {
    const { signal } = options;
    // Each watched folder listens to it.
    setMaxListeners(0, signal);
    this.#url = url;
    this.#options = options;
    this.#format = formatOf(url);
    const watcher = new Watcher(signal, (urls) => {
      this.#scanned = this.#scanned.then(() => this.#onSaved(urls));
    });
    this.#files = new ServedFiles(
      (context) => this.#format.createDecoder(context),
      url,
      signal,
      (file) => watcher.add(file),
    );
    if (this.#format.findUnnamed) void watcher.poll(() => this.#findUnnamed());
  }

  get is3d(): boolean {
    return this.#files.is3d;
  }

  get config(): PlayConfig {
    return {
      name: fileNameOf(this.#url),
      format: this.#format.name,
      path: this.#pathOf(this.#url),
    };
  }

  async start(): Promise<void> {
    await this.#scan([]);
  }

  async answer(path: string): Promise<Answer> {
    const { prefix } = this.#options;
    if (!path.startsWith(`${prefix}/`)) return NOT_FOUND;
    // On Windows, a world on a network share has a host.
    const { host } = new URL(this.#url);
    try {
      return await this.#read(`file://${host}${path.slice(prefix.length)}`);
    } catch (error) {
      return [hasCode(error, 'missing-file') ? 404 : 500, 'text/plain', messageOf(error)];
    }
  }

  get #context(): DecoderContext {
    return { url: this.#url, files: nodeFiles, signal: this.#options.signal };
  }

  async #findUnnamed(): Promise<string | undefined> {
    const path = await this.#format.findUnnamed?.(this.#context).catch(() => undefined);
    return path && resolvePath(this.#url, path);
  }

  async #read(url: string): Promise<Answer> {
    const context = this.#context;
    const listing = await this.#format.listing?.(url, context);
    if (listing !== undefined) return [200, 'application/json', listing];
    if (!(await this.#files.admit(url))) return NOT_FOUND;
    const forBrowser = url === this.#url ? await this.#format.forBrowser?.(context) : undefined;
    const body = forBrowser ?? (await nodeFiles.read(url, context.signal));
    return [200, 'application/octet-stream', body];
  }

  async #onSaved(urls: readonly string[]): Promise<void> {
    // A world file that no longer opens is opened again all the same, for the page to say why.
    const reopen = await this.#scan(urls).catch(() => urls.length > 0);
    if (!reopen && urls.length === 0) return;
    this.#options.onChange({ paths: urls.map((url) => this.#pathOf(url)), reopen });
  }

  async #scan(saved: readonly string[]): Promise<boolean> {
    // A file that was empty or missing gave no sign of its format.
    this.#format = formatOf(this.#url);
    return this.#files.scan(new Set(saved));
  }

  #pathOf(fileUrl: string): string {
    return this.#options.prefix + new URL(fileUrl).pathname;
  }
}
