import type { Gathering, GatheringOptions } from './api.ts';
import { GatheringPlugin } from './plugin.ts';

export type { Amounts } from './amounts.ts';
export type { GathererStatus, Gathering, GatheringEvents, GatheringOptions } from './api.ts';
export {
  Base,
  Gatherer,
  type GathererState,
  type IdleReason,
  ResourceNode,
} from './components.ts';
export type { GatheringConfig } from './config.ts';

/** A plugin whose foragers and miners go on working while their zones are unloaded. */
export function gathering(options: GatheringOptions = {}): Gathering {
  return new GatheringPlugin(options);
}
