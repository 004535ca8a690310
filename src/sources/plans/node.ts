import type { Source } from '../../content/source.ts';
import { nodeSource } from '../../platform/node/node-source.ts';
import type { WorkerSourceOptions } from '../../platform/web/worker-source.ts';
import { plansDecoder } from './decoder.ts';

/** The floor plan at a path or URL, or each plan of a folder, as a zone. */
export function plans(location: string | URL, options?: WorkerSourceOptions): Source {
  return nodeSource(plansDecoder, location, options);
}
