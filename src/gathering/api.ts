import type { Entity, Plugin, Point, World } from '../core.ts';
import type { Amounts } from './amounts.ts';
import type { GathererState, IdleReason } from './components.ts';
import type { GatheringConfig } from './config.ts';
import type { Settings } from './settings.ts';

export interface GatheringOptions {
  /** The URL of a JSON file, or what such a file would hold. */
  readonly config?: string | URL | GatheringConfig;
  /** The URL of the atlas with `tree_idle` and the rest. It is held while an entity needs it. */
  readonly atlas?: string | URL;
}

interface Timed {
  /** When it happened, on the plugin's clock: game time, and all that `advance` has added. */
  readonly timeMs: number;
}

/** Gatherers, nodes and bases are given by id, since their entities may not be in memory. */
export interface GatheringEvents {
  harvested: Timed & { gatherer: string; node: string; kind: string; amount: number };
  depleted: Timed & { node: string };
  regrown: Timed & { node: string };
  /** `stock` is the base's new totals. */
  deposited: Timed & { gatherer: string; base: string; amounts: Amounts; stock: Amounts };
  stateChanged: Timed & { gatherer: string; state: GathererState; reason: IdleReason | null };
}

/** `x, y` is its entity's anchor. */
export interface GathererStatus extends Point {
  readonly id: string;
  readonly type: string;
  readonly name: string;
  readonly space: string;
  readonly state: GathererState;
  readonly reason: IdleReason | null;
  readonly cargo: Amounts;
  readonly capacity: number;
  /** The id of the node or base that it is making for, or working at. */
  readonly target: string | undefined;
  /** The id of the base whose range it works in. */
  readonly base: string | undefined;
}

export type EntityOrId = Entity | string;

/** A plugin. All but `on` is there once the world has opened. */
export interface Gathering extends Plugin {
  readonly world: World;
  /** How far catching up has come, from 0 to 1. It is 1 when there is none to do. */
  readonly progress: number;
  /** The totals of all bases, or of one. */
  stock(base?: EntityOrId): Amounts;
  /** Takes from the stock of all bases, or of one. If that falls short it takes nothing, and gives false. */
  spend(cost: Amounts, base?: EntityOrId): boolean;
  /** A gatherer as it is now, loaded or not. Undefined until it has started. */
  gatherer(gatherer: EntityOrId): GathererStatus | undefined;
  gatherers(): Iterable<GathererStatus>;
  /** Sends a gatherer to work a node until that is spent, to join a base, or to stand at a place. */
  order(gatherer: EntityOrId, to: EntityOrId | Point): void;
  stop(gatherer: EntityOrId): void;
  /** Drops its order, so that it works by itself again. */
  resume(gatherer: EntityOrId): void;
  /** Changes a gatherer's settings, loaded or not. */
  configure(gatherer: EntityOrId, settings: Partial<Omit<Settings, 'steered'>>): void;
  /** Lets time pass for gathering alone. Updates catch up on it in slices, and `settled()` waits. */
  advance(ms: number): void;
  /** Returns the function that unsubscribes. */
  on<Name extends keyof GatheringEvents>(
    name: Name,
    listener: (event: GatheringEvents[Name]) => void,
  ): () => void;
}
