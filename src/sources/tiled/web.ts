import type { Source } from '../../content/source.ts';
import { type WorkerSourceOptions, workerSource } from '../../platform/web/worker-source.ts';
import workerCode from './worker-code.js';

/** A Tiled world, or a single map, by its URL. Its files are read and decoded in a Web Worker. */
export function tiled(location: string | URL, options?: WorkerSourceOptions): Source {
  return workerSource(workerCode, location, options);
}
