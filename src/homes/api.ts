import type { Observer, Plugin, TravelOptions, Trip, Zone } from '../core.ts';

export interface HomesOptions {
  /** The folder that random plans come from. Default: `_floor_plans`. */
  readonly plans?: string | URL;
  /** Hears once of each plan or template that is passed over. Default: `console.warn`. */
  readonly onWarning?: (message: string) => void;
  /** Where `zonekit/homes/worker.js` is served, for pages that forbid `blob:` workers. */
  readonly workerUrl?: string | URL;
}

export interface Homes extends Plugin {
  /**
   * Builds a home. If there is one of that name, from a save too, it is given as it is, except that
   * `door` replaces one that leads to no zone.
   */
  create(name: string, options?: HomeOptions): Promise<Home>;
  get(name: string): Home | undefined;
}

export interface HomeOptions {
  /** The ground floor's plan file. Default: a random one from the folder. */
  readonly plan?: string | URL;
  /** How many floors it starts with, or the `type` of each one's plan from the ground up. Default 1. */
  readonly floors?: number | readonly string[];
  /** Where the ground floor's `door` leads, as the props of an `Exit`. */
  readonly door?: { readonly to: string; readonly entry?: string };
}

/** Spaces that lie one above another, the lowest at index 0. */
export interface Floors {
  readonly spaces: readonly string[];
  /** The floor that an observer is on, or undefined if it is on none of these. */
  indexOf(observer: Observer): number | undefined;
  /** Throws for an index that is no floor. */
  switchTo(observer: Observer, index: number, options?: TravelOptions): Trip;
}

export interface Home extends Floors {
  readonly name: string;
  /** One zone each. A restore makes them anew, so keep their ids. */
  readonly floors: readonly Zone[];
  /** By default a random plan, of any type, on top. */
  addFloor(options?: {
    readonly plan?: string | URL;
    readonly type?: string;
    readonly index?: number;
  }): Promise<Zone>;
  /** Takes any observers to the floor below, or else above, and forgets all that was on it. */
  removeFloor(index: number): Promise<void>;
}
