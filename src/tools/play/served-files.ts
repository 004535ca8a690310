import { withoutFragment } from '../../base/files.ts';
import { sameData } from '../../base/plain-data.ts';
import { SetsByKey } from '../../base/sets-by-key.ts';
import type { CreateDecoder, Notes } from '../../content/decoder.ts';
import type { ZoneEntry } from '../../content/zone-entry.ts';
import { decoderReader } from '../../platform/decoder-reader.ts';
import { nodeFiles } from '../../platform/node/node-files.ts';
import { is3d } from '../world-files.ts';

/**
 * The files that a world refers to, which are all that the server gives out. A map is read when it
 * is first asked for, so that a world of any size starts at once.
 */
export class ServedFiles {
  is3d = false;
  readonly #url: string;
  readonly #known = new Set<string>();
  readonly #onFound: (url: string) => void;
  readonly #reader: ReturnType<typeof decoderReader>;
  readonly #signal: AbortSignal;
  #entriesByFile = new SetsByKey<ZoneEntry>();
  readonly #reading = new Map<string, Promise<unknown>>();
  /** Undefined while the world does not open. */
  #entries: readonly ZoneEntry[] | undefined;

  constructor(
    createDecoder: CreateDecoder,
    url: string,
    signal: AbortSignal,
    onFound: (url: string) => void,
  ) {
    this.#url = url;
    this.#onFound = onFound;
    this.#signal = signal;
    const notes: Notes = {
      problem() {},
      reference: (file) => file.kind !== 'property' && this.#add(file.url),
    };
    this.#reader = decoderReader(createDecoder, { url, files: nodeFiles, notes });
    signal.addEventListener('abort', () => this.#reader.dispose());
    this.#add(url);
  }

  /** Reads the index anew. Returns whether it has changed in a way that no refresh can follow. */
  async scan(saved: ReadonlySet<string>): Promise<boolean> {
    this.#reader.forget();
    const entries = await this.#reader.index(this.#signal).catch((error) => {
      this.#entries = undefined;
      throw error;
    });
    this.#entriesByFile = new SetsByKey();
    this.#reading.clear();
    const standIns = entries.flatMap((entry) =>
      entry.standIn ? [{ ...entry, file: entry.standIn }] : [],
    );
    if (entries.length > 0) this.is3d = entries.some(is3d);
    for (const entry of [...entries, ...standIns]) {
      this.#add(entry.file);
      this.#entriesByFile.add(entry.file, entry);
    }
    // A zone's own file corrects the rest of its entry as it loads. What the world's file says of
    // its zones cannot wait for that, since it decides which of them load.
    const isListSaved = saved.has(this.#url) && entries.length > 1;
    const fixedPartOf = (entry: ZoneEntry) =>
      saved.has(entry.file) && !isListSaved ? placingOf(entry) : entry;
    const before = this.#entries;
    this.#entries = entries;
    return !sameData(before?.map(fixedPartOf), entries.map(fixedPartOf));
  }

  /** Whether a file may be served. Once a map may, so may everything that it refers to. */
  async admit(url: string): Promise<boolean> {
    if (!this.#known.has(url)) return false;
    if (!this.#reading.has(url)) this.#reading.set(url, this.#read(url));
    await this.#reading.get(url);
    return true;
  }

  async #read(url: string): Promise<void> {
    const entries = this.#entriesByFile.get(url);
    // A broken map is served as it is: the viewer reads it too, and shows the error.
    for (const entry of entries) await this.#reader.zone(entry, this.#signal).catch(() => {});
  }

  #add(reference: string): void {
    const url = withoutFragment(reference);
    if (!url.startsWith('file:') || this.#known.has(url)) return;
    this.#known.add(url);
    this.#onFound(url);
  }
}

function placingOf({ id, key, space, origin, file, standIn }: ZoneEntry) {
  return { id, key, space, origin, file, standIn };
}
