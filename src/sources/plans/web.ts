import type { Source } from '../../content/source.ts';
import { type WorkerSourceOptions, workerSource } from '../../platform/web/worker-source.ts';
import code from './worker-code.js';

/** The floor plan at a URL, or each plan of a folder, as a zone. It is read in a Web Worker. */
export function plans(location: string | URL, options?: WorkerSourceOptions): Source {
  return workerSource(code, location, options);
}
