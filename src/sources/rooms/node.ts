import type { Source } from '../../content/source.ts';
import { nodeSource } from '../../platform/node/node-source.ts';
import type { WorkerSourceOptions } from '../../platform/web/worker-source.ts';
import { roomsDecoder } from './decoder.ts';
import { DEFAULT_ROOMS_FILE } from './default-file.ts';

/** The rooms of the hand-written file at a path or URL. */
export function roomsFile(
  location: string | URL = DEFAULT_ROOMS_FILE,
  options?: WorkerSourceOptions,
): Source {
  return nodeSource(roomsDecoder, location, options);
}
