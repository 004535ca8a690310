import type { Source } from '../../content/source.ts';
import { nodeSource } from '../../platform/node/node-source.ts';
import type { WorkerSourceOptions } from '../../platform/web/worker-source.ts';
import { gltfDecoder } from './decoder.ts';

/** The zones of the 3D world file at a path or URL, or one glTF or GLB file. */
export function gltf(location: string | URL, options?: WorkerSourceOptions): Source {
  return nodeSource(gltfDecoder, location, options);
}
