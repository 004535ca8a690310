import { usageError } from '../../base/errors.ts';
import { Scope } from '../../base/scope.ts';
import type { Parts } from '../parts.ts';
import type { Observer, TravelOptions, Trip } from '../travel/trip.ts';
import type { WorldObserver } from '../travel/world-observer.ts';
import type { WorldZone } from '../world-zone.ts';
import type { Level, Levels, LevelsOptions } from './level.ts';
import { LevelAssets } from './level-assets.ts';
import { LevelCensus } from './level-census.ts';
import { LevelList, partsOf } from './level-list.ts';
import { snapshotForReplay } from './snapshot-for-replay.ts';

type Needs = Pick<
  Parts,
  | 'world'
  | 'zones'
  | 'plugins'
  | 'assets'
  | 'streamer'
  | 'restorer'
  | 'persistence'
  | 'travels'
  | 'report'
>;

interface Replay {
  readonly level: Level;
  readonly trip: Trip;
}

interface Prefetch {
  readonly level: Level;
  readonly zone: WorldZone;
  readonly scope: Scope;
}

/** Which level the game and each observer are in, and so which levels' assets are needed. */
export class RunningLevels implements Levels {
  current: Level | undefined;
  /** Whether any trip has begun. */
  hasSetOut = false;
  readonly census: LevelCensus;
  readonly #parts: Needs;
  readonly #list: LevelList;
  /** Of the current level, and of those in which another observer has stayed behind. */
  readonly #assets: LevelAssets;
  #replay: Replay | undefined;
  #prefetched: Prefetch | undefined;

  constructor({ list, common = {} }: LevelsOptions, parts: Needs) {
    this.#parts = parts;
    this.#list = new LevelList(list, parts.zones);
    this.#assets = new LevelAssets(common, parts);
    this.census = new LevelCensus(this.#list, parts);
  }

  get next(): Level | undefined {
    return this.#list.all[this.current ? this.#list.all.indexOf(this.current) + 1 : 0];
  }

  /** Whether the game has set out for its first level, and has yet to get the assets. */
  get isAwaited(): boolean {
    return this.hasSetOut && this.#list.all.length > 0 && !this.#assets.areHeld(this.current);
  }

  /** The id of the zone that a level starts in. The first level's is where a new game does. */
  startOf(level = this.#list.all[0]): string | undefined {
    // A restore may yet bring its zones, and the trip that follows it asks again.
    if (this.#parts.restorer.incoming) return level && partsOf(level)[0];
    return level && this.#list.firstZoneOf(level).id;
  }

  asset<Value>(name: string): Value {
    return this.#assets.named(name, this.current) as Value;
  }

  enter(observer: Observer, name = this.next?.name, options?: TravelOptions): Trip {
    return (observer as WorldObserver).setOutFor(this.#list.named(name), options);
  }

  prefetch(name = this.next?.name): void {
    const level = this.#list.named(name);
    const zone = this.#list.firstZoneOf(level);
    if (this.#prefetched?.zone === zone && !this.#prefetched.scope.signal.aborted) return;
    const scope = new Scope(`${level.name}, fetched ahead`, this.#parts.report);
    scope.defer(this.#parts.streamer.demand.pin(zone, 'loaded', 'prefetch'));
    void this.#assets.holdOneByOne(level, scope);
    this.#prefetched?.scope.dispose();
    this.#prefetched = { level, zone, scope };
  }

  async replay(observer: Observer): Promise<Trip> {
    const { persistence, report } = this.#parts;
    const level = this.#levelPlayedBy(observer as WorldObserver);
    if (!level) throw usageError('there is no current level to replay; travel into one first');
    // A second restore would replace the trip of the player who asked first.
    if (this.#isReplaying(level)) return this.enter(observer, level.name);
    const isInLevel = (zone?: WorldZone) => this.#list.levelOf(zone) === level;
    persistence.restore(snapshotForReplay(isInLevel, this.#parts)).catch(report);
    this.#replay = { level, trip: this.enter(observer, level.name) };
    return this.#replay.trip;
  }

  async respawn(observer: Observer): Promise<Trip> {
    if (observer.id === undefined)
      throw usageError('respawn() needs an observer with an id, by which a checkpoint knows it');
    this.#parts.persistence.respawn().catch(this.#parts.report);
    return observer.travel();
  }

  /** Whether an observer stands in a level that it could enter only by a trip. */
  isInAnother(observer: WorldObserver): boolean {
    if (this.#list.all.length === 0) return false;
    const level = this.#levelAt(observer.nearestZone);
    const isItsOwn = level === this.current || level === observer.level;
    return !isItsOwn || !this.#assets.areHeld(level);
  }

  /** Whether a zone's files should stay cached once it unloads, so that coming back downloads nothing. */
  keeps(zone: WorldZone): boolean {
    return this.#list.levelOf(zone) !== undefined;
  }

  /** Starts to load what a trip to a zone needs beside zones, unless it already has. */
  loadFor(zone: WorldZone, trip: Scope): Promise<unknown>[] {
    const level = this.#levelAt(zone);
    return this.#isRunning(level) ? [] : this.#assets.bring(level, trip);
  }

  arriveIn(zone: WorldZone, trip: Scope, observer: WorldObserver): void {
    const level = this.#levelAt(zone);
    observer.level = level;
    if (this.#isRunning(level)) return;
    this.#assets.keep(level, trip);
    // The first arrival is no change of level, and the next may already be on its way.
    if (this.current || this.#prefetched?.level === level) this.#prefetched?.scope.dispose();
    this.current = level;
  }

  /** Within a trip's switch, so that one level's music has stopped when the next one's starts. */
  releaseLeft(): void {
    for (const level of this.#assets.heldLevels) {
      if (this.#isLeft(level) && this.census.attachedIn(level).size === 0)
        this.#assets.release(level);
    }
  }

  /** Frees what only an earlier level used, once its observers, its zones and any restore have let go. */
  step(): void {
    const { streamer, restorer } = this.#parts;
    if (restorer.isHoldingFiles) return;
    for (const level of this.#assets.heldLevels) {
      if (!this.#isLeft(level)) continue;
      // Its zones would run on for their delay, with no assets.
      for (const zone of this.census.attachedIn(level)) streamer.demand.endDelay(zone);
      if (!streamer.hasChanges) this.#assets.release(level);
    }
    if (!streamer.hasChanges && !streamer.reconciler.isUnloading) this.#assets.evictReleased();
  }

  /** A zone in no level keeps the current one. */
  #levelAt(zone: WorldZone | undefined): Level | undefined {
    return this.#list.levelOf(zone) ?? this.current;
  }

  #isRunning(level: Level | undefined): boolean {
    return level === this.current && this.#assets.areHeld(level);
  }

  #isLeft(level: Level | undefined): level is Level {
    return level !== undefined && level !== this.current && !this.census.hasTravellers(level);
  }

  /** The current level, unless the observer has stayed behind, or a restore is taking it to another. */
  #levelPlayedBy(observer: WorldObserver): Level | undefined {
    const { streamer, travels, restorer } = this.#parts;
    const zone = streamer.observers.zoneOf(observer);
    const isBeingPutBack = !zone && observer.wasPutBack && !restorer.incoming;
    if (isBeingPutBack && this.current)
      return this.#levelAt(travels.tripOf(observer)?.zone ?? observer.nearestZone);
    const level = this.#levelAt(zone);
    return this.#assets.areHeld(level) ? level : this.current;
  }

  #isReplaying(level: Level): boolean {
    if (this.#replay?.level !== level) return false;
    const { state, observer } = this.#replay.trip;
    return state === 'loading' && !this.#parts.travels.isToBeReplaced(observer as WorldObserver);
  }
}
