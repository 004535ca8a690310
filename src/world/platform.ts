import type { Files } from '../base/files.ts';
import type { Loader } from '../base/loader.ts';

/** What differs between a browser and Node. The package's entry for each supplies it. */
export interface Platform {
  readonly files: Files;
  /** Makes a game's URL, or in Node its path, absolute. */
  resolve(location: string | URL): string;
  readonly imageLoader: Loader;
  /** For sounds, music and fonts. */
  readonly loaders: readonly Loader[];
}
