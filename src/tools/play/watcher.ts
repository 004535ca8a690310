import { watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { spellingOnDisk } from '../../platform/node/node-files.ts';

/** An editor's save is several events: write a copy, remove, rename. */
const QUIET_MS = 100;

/** Watches files by their folders, since a watch on a file ends when an editor replaces it. */
export class Watcher {
  /** For each folder, the URLs that each lower-cased file name stands for. */
  readonly #folders = new Map<string, Map<string, string[]>>();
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
    const name = basename(path).toLowerCase();
    const files = this.#folders.get(dirname(path)) ?? this.#watch(dirname(path));
    files.set(name, [...(files.get(name) ?? []), url]);
  }

  #watch(folder: string): Map<string, string[]> {
    const files = new Map<string, string[]>();
    this.#folders.set(folder, files);
    const onEvent = (event: string, name: string | null) => {
      const urls = files.get(name?.toLowerCase() ?? '') ?? [];
      if (urls.length > 0 || event === 'rename') this.#note(urls);
    };
    const giveUp = () => this.#folders.delete(folder);
    spellingOnDisk(folder)
      .then((found = folder) => watch(found, { signal: this.#signal }, onEvent).on('error', giveUp))
      .catch(giveUp);
    return files;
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
