import type { Source } from '../../content/source.ts';
import { nodeFiles, resolveInNode } from '../../platform/node/node-files.ts';
import { nodeSource } from '../../platform/node/node-source.ts';
import type { WorkerSourceOptions } from '../../platform/web/worker-source.ts';
import { indexIn } from './baked-index.ts';
import { bakedDecoder } from './decoder.ts';
import { withCatalogue } from './with-catalogue.ts';

/** A world that `zonekit bake` wrote, by the path or URL of its folder or of the `baked.json` in it. */
export function baked(location: string | URL, options?: WorkerSourceOptions): Source {
  const url = resolveInNode(indexIn(location));
  return withCatalogue(nodeSource(bakedDecoder, url, options), url, nodeFiles);
}
