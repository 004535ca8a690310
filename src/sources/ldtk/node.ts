import type { Source } from '../../content/source.ts';
import { nodeSource } from '../../platform/node/node-source.ts';
import type { WorkerSourceOptions } from '../../platform/web/worker-source.ts';
import { ldtkDecoder } from './decoder.ts';

/** The levels of the LDtk project at a path or URL. */
export function ldtk(location: string | URL, options?: WorkerSourceOptions): Source {
  return nodeSource(ldtkDecoder, location, options);
}
