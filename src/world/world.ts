import type { Assets } from '../assets/asset-cache.ts';
import type { Box, Point } from '../base/geometry.ts';
import type { Source } from '../content/source.ts';
import type { Entity } from '../entities/entity.ts';
import type { Observer, ObserverOptions } from '../streaming/observer.ts';
import type { Policy } from '../streaming/policy.ts';
import type { Plugin, View } from './plugin.ts';
import type { Zone } from './zone.ts';

export interface WorldOptions {
  readonly source: Source | readonly Source[];
  /** Without one the world runs headless. */
  readonly view?: View;
  /** One for the whole world, or one for each space or source by name. Default: `seamless()`. */
  readonly policy?: Policy | Readonly<Record<string, Policy>>;
  readonly plugins?: readonly Plugin[];
  /** Main-thread time that one `update()` spends on loading and unloading. Default 2. */
  readonly frameBudgetMs?: number;
  /** Above this, assets that nobody holds are evicted. Default 128 MiB. */
  readonly cacheBytes?: number;
}

export interface WorldEvents {
  entered: [zone: Zone, observer: Observer];
  exited: [zone: Zone, observer: Observer];
  loaded: [zone: Zone];
  attached: [zone: Zone];
  detached: [zone: Zone];
  /** The zone's last moment with its content and entities. */
  unloading: [zone: Zone];
  unloaded: [zone: Zone];
  /** `zone.error` says why. With no listener, that goes to the console. */
  failed: [zone: Zone];
  /** What is held has outgrown `cacheBytes`. It loads all the same. */
  overBudget: [usage: { readonly bytes: number; readonly budgetBytes: number }];
  /** A listener, hook or plugin threw. With no listener, the error goes to the console. */
  error: [error: unknown];
}

export interface WorldStats {
  /** The zones that are loading, then those that wait, the most urgent first. */
  readonly queue: readonly Zone[];
  /** Main-thread time of the last `update()`, and of the view's last frame. */
  readonly updateMs: number;
  readonly drawMs: number;
}

/** A point or a box. The space is the first zone's by default. */
export type Place = (Point | Box) & { readonly space?: string };

export interface World {
  /** By id, in the file's order. */
  readonly zones: ReadonlyMap<string, Zone>;
  /** In the order in which they were made. */
  readonly observers: Iterable<Observer>;
  readonly assets: Assets;
  /** Game time: the sum of what `update()` was given. */
  readonly timeMs: number;
  readonly stats: WorldStats;

  observe(options: ObserverOptions): Observer;
  /** Advances game time, and does a frame's share of the pending work. */
  update(ms: number): void;
  /** Does pending work, with no game time passing, until each wanted zone has its state or failed. */
  settled(): Promise<void>;
  /** Returns the function that unsubscribes. */
  on<Name extends keyof WorldEvents>(
    name: Name,
    listener: (...args: WorldEvents[Name]) => void,
  ): () => void;

  /** The entity, or undefined while it is unloaded. */
  entity(id: string): Entity | undefined;
  /** The zones whose bounds a place overlaps, whatever their state. */
  zonesAt(place: Place): Zone[];
  /** Whether every zone under a place is attached, with its tiles there. */
  isReady(place: Place): boolean;
  /** Reads changed files anew, by URL, and reloads in place the zones that may use them. */
  refresh(files: readonly string[]): void;
  /** Stops every worker and download at once, and releases everything. */
  dispose(): void;
}
