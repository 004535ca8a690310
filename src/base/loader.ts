import type { Bytes, OnDownload } from './files.ts';
import type { Scope } from './scope.ts';

/** Turns a file into an asset. */
export interface Loader<Value = unknown> {
  /** Names the kind of asset. One URL may be cached once for each kind. */
  readonly name: string;
  /** File endings, without the dot, for which this loader is the default. */
  readonly extensions?: readonly string[];
  /** False frees an asset as soon as nobody holds it, whatever room the cache has. */
  readonly keep?: boolean;
  load(context: LoadContext): Promise<Loaded<Value>>;
}

export interface Loaded<Value> {
  readonly value: Value;
  /** The memory that the value takes, counted against the cache's budget. */
  readonly bytes: number;
}

export interface LoadContext {
  readonly url: string;
  /** Ends when the asset is evicted or its load is given up. Its signal aborts the load. */
  readonly scope: Scope;
  /** The file's content. */
  read(): Promise<Bytes>;
  /** For a loader that downloads by its own means, to keep loading bars true. */
  readonly onDownload: OnDownload;
  /** Loads another asset by absolute URL, and holds it for as long as this one lives. */
  load<Value>(url: string, loader?: Loader<Value> | string): Promise<Value>;
}
