import type { ZonekitError } from '../../base/errors.ts';
import type { Point } from '../../base/geometry.ts';
import type { Entity } from '../../entities/entity.ts';
import type { ObserverBox, ObserverBoxOptions } from '../../streaming/observer.ts';
import type { World } from '../world.ts';
import type { Zone } from '../zone.ts';

/** Loading goes on behind `out`, and the switch waits for it. `in` follows, however the trip ends. */
export type Fade = (direction: 'out' | 'in') => Promise<unknown> | undefined;

export interface ObserverOptions extends ObserverBoxOptions {
  /** A prefab's name. The first trip makes the player from it, unless a save has brought one back. */
  readonly player?: string;
  /** For every trip that does not bring its own. */
  readonly fade?: Fade;
}

export interface Observer extends ObserverBox {
  /** The entity that trips take along, and that takes exits by walking onto them. */
  player: Entity | undefined;
  /** Whether a trip has taken it out of the world: a game's first, or one with `releaseFirst`. */
  readonly isWithdrawn: boolean;
  /**
   * Goes to a zone in one step, once that has loaded. With no zone it starts the game: where a save
   * put the observer back, or else in the first zone.
   */
  travel(zoneId?: string, options?: TravelOptions): Trip;
  /** Goes through an entity of class `Exit`, or says why not. */
  take(exit: Entity): { readonly trip?: Trip; readonly refusal?: Refusal };
}

export type Refusal = 'locked' | 'unavailable' | 'one-way' | 'nowhere' | 'just-arrived';

export interface TravelOptions {
  /** The name of an `Entry` or an `Exit`. Default: the `PlayerSpawn`, or else the zone's middle. */
  readonly entry?: string;
  /** The very point to arrive at, in place of an entry. */
  readonly at?: Point;
  readonly fade?: Fade;
  /** Unloads where the observer is before loading where it goes, for when both would not fit. */
  readonly releaseFirst?: boolean;
}

export interface Trip {
  readonly world: World;
  readonly observer: Observer;
  /** Undefined where the id names no zone, which fails the trip. A restore that it follows may change it. */
  readonly zone: Zone | undefined;
  readonly state: 'loading' | 'arrived' | 'failed' | 'replaced';
  /** From 0 to 1. It never falls, and is 1 only on arrival. */
  readonly progress: number;
  /** Whether all that it needs is in memory, so that at most its fade holds it up. */
  readonly isLoaded: boolean;
  readonly error: ZonekitError | undefined;
  /** Resolves on arrival, or when a newer trip replaces this one. It rejects on failure, and is safe to ignore. */
  readonly done: Promise<void>;
  /** Returns the function that unsubscribes. */
  on(name: 'progress', listener: (progress: number) => void): () => void;
  /** A new trip to the same place, whose progress goes on from this one's. */
  retry(): Trip;
}
