import { component } from '../core.ts';
import type { Amounts } from './amounts.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

export const STATES = ['idle', 'seeking', 'harvesting', 'returning', 'walking'] as const;
export const REASONS = [
  'starting',
  'no-base',
  'no-work',
  'no-route',
  'out-of-range',
  'stopped',
  'full',
] as const;

/** `seeking` is on the way to a node, `returning` to a base, and `walking` to a place. */
export type GathererState = (typeof STATES)[number];
export type IdleReason = (typeof REASONS)[number];

interface Look {
  /** What its animations' names begin with, as `tree` does `tree_idle`. Set `props.look` for another. */
  readonly look: string;
}

export interface GathererData extends Settings, Look {
  cargo: Amounts;
  readonly state: GathererState;
  /** Why it is idle. */
  readonly reason: IdleReason | null;
}

export interface ResourceNodeData extends Look {
  amounts: Amounts;
  /** From being depleted to being whole again. With 0 it goes for good. */
  readonly regrowMs: number;
}

export interface BaseData extends Look {
  stock: Amounts;
}

// The simulation saves what these hold, since that goes on changing while the entity is unloaded.
const SIMULATED = { saved: false, fixed: true };

export const Gatherer = component<GathererData>(
  'zonekit.Gatherer',
  { ...DEFAULT_SETTINGS, look: '', cargo: {}, state: 'idle', reason: 'starting' },
  SIMULATED,
);

export const ResourceNode = component<ResourceNodeData>(
  'zonekit.ResourceNode',
  { amounts: {}, regrowMs: 0, look: '' },
  SIMULATED,
);

export const Base = component<BaseData>('zonekit.Base', { stock: {}, look: '' }, SIMULATED);

/** What a depleted node leaves, where the atlas has a picture for it. */
export const Stump = component<Look>('zonekit.Stump', { look: '' }, { saved: false });
