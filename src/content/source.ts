import type { OnDownload } from '../base/files.ts';
import type { Loader } from '../base/loader.ts';
import type { Catalogue } from './catalogue.ts';
import type { ZoneEntry } from './zone-entry.ts';

/** Where a world's zones come from. It holds no state, so several worlds can share one. */
export interface Source {
  /** Prefixes the source's ids, and names its space. */
  readonly name?: string;
  open(): SourceReader;
}

export interface SourceOptions {
  readonly name?: string;
}

export interface SourceReader {
  index(signal: AbortSignal): Promise<ZoneEntry[]>;
  /** Stands in for `index`, where the source has a catalogue. */
  catalogue?(signal: AbortSignal): Promise<Catalogue>;
  /** The zone's content, as `packZone` gives it. */
  zone(entry: ZoneEntry, signal: AbortSignal, onDownload?: OnDownload): Promise<ArrayBuffer>;
  /** Stands in for the platform's image loader, where the source's images need more than that. */
  readonly imageLoader?: Loader;
  /** Calls `refresh` with the URLs of files as they change, until what it returns is called. */
  watch?(refresh: (files: readonly string[]) => void): () => void;
  /** Drops what was cached, after files have changed. */
  forget?(): void;
  /** Stops all work at once. Calls that are under way reject. */
  dispose(): void;
}
