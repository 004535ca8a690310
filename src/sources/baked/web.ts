import type { Source } from '../../content/source.ts';
import { resolveOnWeb, webFiles } from '../../platform/web/web-files.ts';
import { type WorkerSourceOptions, workerSource } from '../../platform/web/worker-source.ts';
import { indexIn } from './baked-index.ts';
import { withCatalogue } from './with-catalogue.ts';
import code from './worker-code.js';

/** A world that `zonekit bake` wrote, by the URL of its folder or of the `baked.json` in it. */
export function baked(location: string | URL, options?: WorkerSourceOptions): Source {
  const url = resolveOnWeb(indexIn(location));
  return withCatalogue(workerSource(code, url, options), url, webFiles);
}
