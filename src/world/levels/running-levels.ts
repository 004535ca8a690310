import { usageError } from '../../base/errors.ts';
import { Scope } from '../../base/scope.ts';
import type { Parts } from '../parts.ts';
import type { Observer, TravelOptions, Trip } from '../travel/trip.ts';
import type { WorldZone } from '../world-zone.ts';
import type { AssetList, Level, Levels, LevelsOptions } from './level.ts';

type Needs = Pick<Parts, 'world' | 'zones' | 'assets' | 'streamer' | 'report'>;

export class RunningLevels implements Levels {
  current: Level | undefined;
  readonly #parts: Needs;
  readonly #list: readonly Level[];
  readonly #common: AssetList;
  /** What each level's assets last loaded as. */
  readonly #values = new Map<Level, Map<string, unknown>>();
  #scope: Scope | undefined;
  #prefetched: Scope | undefined;
  #hasLeftovers = false;

  constructor({ list, common = {} }: LevelsOptions, parts: Needs) {
    this.#parts = parts;
    this.#list = list;
    this.#common = common;
    for (const level of list) {
      if (this.#named(level.name) !== level)
        throw usageError(`two levels are named "${level.name}"`);
      for (const part of level.zones.length > 0 ? level.zones : ['']) this.#firstIn(part, level);
    }
  }

  get next(): Level | undefined {
    return this.#list[this.current ? this.#list.indexOf(this.current) + 1 : 0];
  }

  asset<Value>(name: string): Value {
    const values = this.current && this.#values.get(this.current);
    if (values?.has(name)) return values.get(name) as Value;
    const known = [...(values?.keys() ?? [])].join(', ');
    throw usageError(
      `there is no asset "${name}" in the current level, which has ${known || 'none'}`,
    );
  }

  enter(observer: Observer, name?: string, options?: TravelOptions): Trip {
    return observer.travel(this.#startOf(this.#named(name)).id, options);
  }

  prefetch(name?: string): void {
    const level = this.#named(name);
    const scope = new Scope(`${level.name}, fetched ahead`, this.#parts.report);
    // What fails here is tried again, and reported, by the trip.
    for (const load of this.#hold(level, scope)) load.catch(() => {});
    scope.defer(this.#startOf(level).pin());
    this.#prefetched?.dispose();
    this.#prefetched = scope;
  }

  async replay(observer: Observer): Promise<Trip> {
    const { world, zones } = this.#parts;
    const level = this.#named(this.current?.name);
    const snapshot = world.snapshot();
    for (const [key, record] of Object.entries(snapshot.zones)) {
      const zone = zones.withKey(key);
      if (!zone || this.#levelOf(zone) !== level) continue;
      const theWorlds = Object.entries(record.entities ?? {}).filter(
        ([, entity]) => entity.outlivesZones,
      );
      // The checkpoint may share this record, and would lose it.
      if (snapshot.checkpoint)
        snapshot.checkpoint.zones = { [key]: record, ...snapshot.checkpoint.zones };
      snapshot.zones[key] = { ...record, cells: [], entities: Object.fromEntries(theWorlds) };
    }
    await world.restore(snapshot);
    return this.enter(observer, level.name);
  }

  async respawn(observer: Observer): Promise<Trip> {
    await this.#parts.world.respawn();
    return observer.travel();
  }

  /** Whether a zone's files should stay cached once it unloads, so that coming back downloads nothing. */
  keeps(zone: WorldZone): boolean {
    return this.#levelOf(zone) !== undefined;
  }

  /** Starts to load what a trip to a zone needs beside zones. */
  loadFor(zone: WorldZone, scope: Scope): Promise<unknown>[] {
    const level = this.#levelOf(zone);
    return level && level !== this.current ? this.#hold(level, scope) : [];
  }

  arriveIn(zone: WorldZone): void {
    const level = this.#levelOf(zone);
    if (!level || level === this.current) return;
    const scope = new Scope(level.name, this.#parts.report);
    this.#hold(level, scope);
    for (const other of this.#values.keys()) if (other !== level) this.#values.delete(other);
    this.#scope?.dispose();
    this.#prefetched?.dispose();
    this.#hasLeftovers = this.current !== undefined;
    this.#scope = scope;
    this.current = level;
  }

  /** Frees what only the last level used, as soon as its zones have let go of it. */
  step(): void {
    const { streamer, assets } = this.#parts;
    if (!this.#hasLeftovers || streamer.hasChanges || streamer.reconciler.isUnloading) return;
    this.#hasLeftovers = false;
    assets.evictUnheld();
  }

  #hold(level: Level, scope: Scope): Promise<unknown>[] {
    const values = this.#values.get(level) ?? new Map<string, unknown>();
    this.#values.set(level, values);
    return Object.entries({ ...this.#common, ...level.assets }).map(async ([name, asset]) => {
      const { url, loader } = typeof asset === 'string' ? { url: asset, loader: undefined } : asset;
      values.set(name, await this.#parts.assets.hold(scope, url, loader));
    });
  }

  #levelOf(zone: WorldZone): Level | undefined {
    return this.#list.find((level) => level.zones.some((part) => isIn(zone, part)));
  }

  #named(name = this.next?.name): Level {
    const level = this.#list.find((other) => other.name === name);
    if (level) return level;
    throw usageError(name === undefined ? 'there is no next level' : `there is no level "${name}"`);
  }

  #startOf(level: Level): WorldZone {
    return this.#firstIn(level.zones[0] ?? '', level);
  }

  #firstIn(part: string, level: Level): WorldZone {
    const { byId } = this.#parts.zones;
    const first = byId.get(part) ?? [...byId.values()].find((zone) => isIn(zone, part));
    if (first) return first;
    throw usageError(`level "${level.name}" lists "${part}", which is no zone, space or source`);
  }
}

function isIn({ id, space, source }: WorldZone, part: string): boolean {
  return part === id || part === space || part === source.name;
}
