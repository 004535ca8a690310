import type { Source } from '../../content/source.ts';
import { type WorkerSourceOptions, workerSource } from '../../platform/web/worker-source.ts';
import code from './worker-code.js';

/** The levels of the LDtk project at a URL, read in a Web Worker. */
export function ldtk(location: string | URL, options?: WorkerSourceOptions): Source {
  return workerSource(code, location, options);
}
