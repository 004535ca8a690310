import type { Source } from '../../content/source.ts';
import { nodeSource } from '../../platform/node/node-source.ts';
import type { WorkerSourceOptions } from '../../platform/web/worker-source.ts';
import { tiledDecoder } from './decoder.ts';

/** A Tiled world, or a single map, by its path or URL. */
export function tiled(location: string | URL, options?: WorkerSourceOptions): Source {
  return nodeSource(tiledDecoder, location, options);
}
