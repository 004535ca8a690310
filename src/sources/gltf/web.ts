import type { Source } from '../../content/source.ts';
import { type WorkerSourceOptions, workerSource } from '../../platform/web/worker-source.ts';
import code from './worker-code.js';

/** The zones of the 3D world file at a URL, or one glTF or GLB file, read in a Web Worker. */
export function gltf(location: string | URL, options?: WorkerSourceOptions): Source {
  return workerSource(code, location, options);
}
