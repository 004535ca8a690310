import { usageError } from '../../base/errors.ts';
import { Scope } from '../../base/scope.ts';
import type { Parts } from '../parts.ts';
import type { AssetList, Level } from './level.ts';

type Needs = Pick<Parts, 'assets' | 'report'>;

/** Loaded assets, by the names that the game gave them. */
type Values = Map<string, unknown>;

interface Held {
  readonly scope: Scope;
  readonly values: Values;
}

/** Loads and holds the assets of levels. No level stands for the common assets alone. */
export class LevelAssets {
  readonly #parts: Needs;
  readonly #common: AssetList;
  /** What each trip has loaded ahead, by the trip's scope. */
  readonly #brought = new WeakMap<Scope, Values>();
  readonly #held = new Map<Level | undefined, Held>();
  #hasReleased = false;

  constructor(common: AssetList, parts: Needs) {
    this.#common = common;
    this.#parts = parts;
  }

  get heldLevels(): Iterable<Level | undefined> {
    return this.#held.keys();
  }

  areHeld(level: Level | undefined): boolean {
    return this.#held.has(level);
  }

  /** Looks in the current level first. */
  named(name: string, current: Level | undefined): unknown {
    const own = this.#held.get(current)?.values;
    if (!own)
      throw usageError(`there is no asset "${name}" yet; call travel(), and wait for its arrival`);
    if (own.has(name)) return own.get(name);
    for (const { values } of this.#held.values()) {
      if (values.has(name)) return values.get(name);
    }
    const known = [...own.keys()].join(', ') || 'none';
    throw usageError(`there is no asset "${name}" in the current level, which has ${known}`);
  }

  /** Starts to load a level's assets for a trip, unless it already has. */
  bring(level: Level | undefined, trip: Scope): Promise<unknown>[] {
    if (this.#brought.has(trip)) return [];
    const values: Values = new Map();
    this.#brought.set(trip, values);
    return this.#listOf(level).map(async ([name, asset]) => {
      values.set(name, await this.#hold(asset, trip));
    });
  }

  /** Takes over what a trip has brought, since that holds it only until it ends. */
  keep(level: Level | undefined, trip: Scope): void {
    const scope = new Scope(level?.name ?? 'all levels', this.#parts.report);
    void Promise.allSettled(this.#listOf(level).map(([, asset]) => this.#hold(asset, scope)));
    this.#held.get(level)?.scope.dispose();
    this.#held.set(level, { scope, values: this.#brought.get(trip) ?? new Map() });
  }

  release(level: Level): void {
    this.#held.get(level)?.scope.dispose();
    this.#held.delete(level);
    this.#hasReleased = true;
  }

  evictReleased(): void {
    if (this.#hasReleased) this.#parts.assets.evictUnheld();
    this.#hasReleased = false;
  }

  /** All at once, they would take every connection from the zones that the player walks into. */
  async holdOneByOne(level: Level, scope: Scope): Promise<void> {
    for (const [, asset] of this.#listOf(level)) {
      if (scope.signal.aborted) return;
      // What fails here is tried again, and reported, by the trip.
      await this.#hold(asset, scope).catch(() => {});
    }
  }

  #listOf(level: Level | undefined): [string, AssetList[string]][] {
    return Object.entries({ ...this.#common, ...level?.assets });
  }

  async #hold(asset: AssetList[string], scope: Scope): Promise<unknown> {
    const { url, loader } = typeof asset === 'string' ? { url: asset, loader: undefined } : asset;
    return this.#parts.assets.hold(scope, url, loader);
  }
}
