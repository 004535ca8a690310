import type { Area } from '../base/area.ts';
import type { Box } from '../base/geometry.ts';

/** `loaded` exists unseen and paused; `attached` is seen and simulated. */
export type ZoneState = 'unloaded' | 'loaded' | 'attached';

/** A zone as policies see it. */
export interface ZoneNode {
  readonly id: string;
  readonly space: string;
  readonly bounds: Box;
  /** Never empty: a zone with no drawn trigger has its bounds. */
  readonly triggers: readonly Area[];
  /** Ids of zones that are neighbours although they do not touch. */
  readonly links: readonly string[];
  readonly state: ZoneState;
  /** True once a zone that was added while playing has left the world. */
  readonly isRemoved?: boolean;
}
