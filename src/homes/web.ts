import { resolveOnWeb } from '../platform/web/web-files.ts';
import { plans } from '../sources/plans/web.ts';
import type { Homes, HomesOptions } from './api.ts';
import { HomesPlugin } from './plugin.ts';

export type * from './api.ts';
export { depths } from './depths.ts';
export { plans };

/** A plugin that builds homes from floor plans while the game plays. */
export function homes(options: HomesOptions = {}): Homes {
  return new HomesPlugin(options, { plans, resolve: resolveOnWeb });
}
