import { once } from 'node:events';
import {
  type FSWatcher,
  lstatSync,
  realpathSync,
  type StatsListener,
  unwatchFile,
  watch,
  watchFile,
} from 'node:fs';
import { basename, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { fold, spellingOnDisk } from '../../platform/node/node-files.ts';

/** An editor's save is several events: write a copy, remove, rename. */
const QUIET_MS = 100;
const RETRY_MS = 500;

/** The URLs that each folded file name in a folder stands for. */
type UrlsByName = Map<string, string[]>;

/** Watches files by their folders, since a watch on a file ends when an editor replaces it. */
export class Watcher {
  readonly #folders = new Map<string, UrlsByName>();
  readonly #changed = new Set<string>();
  readonly #signal: AbortSignal;
  readonly #onChange: (urls: string[]) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onChange` gets an empty list where only other files of a folder came or went. */
  constructor(signal: AbortSignal, onChange: (urls: string[]) => void) {
    this.#signal = signal;
    this.#onChange = onChange;
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  add(url: string): void {
    const path = fileURLToPath(url);
    this.#addPath(path, url);
    const target = targetOfLink(path);
    if (target) this.#addPath(target, url);
  }

  /** Tells of a file when `find` starts or stops giving it. It polls, since that file may be in any folder. */
  async poll(find: () => Promise<string | undefined>): Promise<void> {
    let found = await find();
    while (!this.#signal.aborted) {
      await sleep(RETRY_MS, undefined, { ref: false });
      const before = found;
      found = await find();
      if (found === before || this.#signal.aborted) continue;
      this.#note([before, found].filter((url) => url !== undefined));
    }
  }

  #addPath(path: string, url: string): void {
    const name = fold(basename(path));
    const files = this.#folders.get(dirname(path)) ?? this.#addFolder(dirname(path));
    files.set(name, [...(files.get(name) ?? []), url]);
  }

  #addFolder(folder: string): UrlsByName {
    const files: UrlsByName = new Map();
    this.#folders.set(folder, files);
    void this.#follow(folder, files);
    return files;
  }

  /** A folder may be missing at first, or be replaced by an export. When it is back, all is new. */
  async #follow(folder: string, files: UrlsByName): Promise<void> {
    for (let isBack = false; !this.#signal.aborted; isBack = true) {
      try {
        const found = (await spellingOnDisk(folder)) ?? folder;
        const watcher = this.#watch(found, files);
        if (isBack) this.#note([...files.values()].flat());
        await once(watcher, 'close');
      } catch {
        await sleep(RETRY_MS, undefined, { ref: false });
      }
    }
  }

  /** The watcher closes when its folder goes, which the system tells under the folder's own name. */
  #watch(folder: string, files: UrlsByName): FSWatcher {
    const watcher = watch(folder, { signal: this.#signal }, (event, name) => {
      const urls = files.get(fold(name ?? '')) ?? [];
      if (urls.length > 0 || event === 'rename') this.#note(urls);
      if (event === 'rename' && name === basename(folder)) watcher.close();
    });
    // When a folder above it is renamed, the watch goes along and is told nothing.
    const closeIfMoved: StatsListener = (now, before) => {
      if (now.ino !== before.ino) watcher.close();
    };
    watchFile(folder, { interval: RETRY_MS, persistent: false }, closeIfMoved);
    const stopPolling = () => unwatchFile(folder, closeIfMoved);
    return watcher.once('close', stopPolling).once('error', stopPolling);
  }

  #note(urls: readonly string[]): void {
    for (const url of urls) this.#changed.add(url);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const changed = [...this.#changed];
      this.#changed.clear();
      this.#onChange(changed);
    }, QUIET_MS);
  }
}

/** A link's own folder hears nothing when the file that it leads to is saved. */
function targetOfLink(path: string): string | undefined {
  try {
    return lstatSync(path).isSymbolicLink() ? realpathSync(path) : undefined;
  } catch {
    return undefined;
  }
}
