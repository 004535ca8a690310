import type { Source } from '../../content/source.ts';
import { type WorkerSourceOptions, workerSource } from '../../platform/web/worker-source.ts';
import { DEFAULT_ROOMS_FILE } from './default-file.ts';
import code from './worker-code.js';

/** The rooms of the hand-written file at a URL, read in a Web Worker. */
export function roomsFile(
  location: string | URL = DEFAULT_ROOMS_FILE,
  options?: WorkerSourceOptions,
): Source {
  return workerSource(code, location, options);
}
