import type { ZonekitError } from '../../base/errors.ts';
import { centreOf, offset } from '../../base/geometry.ts';
import type { Scope } from '../../base/scope.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { noSuchZone, type Route, RunningTrip } from './running-trip.ts';
import type { Trip } from './trip.ts';
import { type Landing, TripPreparation } from './trip-preparation.ts';
import type { WorldObserver } from './world-observer.ts';

/** The trips under way, at most one for each observer, and the switch that ends each. */
export class Travels {
  readonly #parts: Parts;
  readonly #preparations = new Map<WorldObserver, TripPreparation>();
  /** The trip whose switch is being made, for the listeners that ask for it again meanwhile. */
  #switching: { readonly observer: WorldObserver; readonly trip: RunningTrip } | undefined;
  /** Kept until the next trips have advanced, so that one that replaces another takes over its downloads. */
  readonly #givenUp: Scope[] = [];
  #isClosed = false;
  #begun = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get hasChanges(): boolean {
    return [...this.#preparations.values()].some((preparation) => preparation.isRunnable);
  }

  get isUnderWay(): boolean {
    return this.#preparations.size > 0;
  }

  tripOf(observer: WorldObserver): RunningTrip | undefined {
    return this.#preparations.get(observer)?.trip;
  }

  /** Whether a restore is about to replace the trip that an observer has. */
  isToBeReplaced(observer: WorldObserver): boolean {
    const { incoming } = this.#parts.restorer;
    return incoming !== undefined && this.#preparations.get(observer)?.follows !== incoming;
  }

  /** Where observers are about to be, so that the pages there load first. */
  get landings(): Landing[] {
    return [...this.#preparations.values()].flatMap(({ landing }) => landing ?? []);
  }

  request(observer: WorldObserver, asked: Route, progress = 0): RunningTrip {
    const { report, wake, streamer, restorer, zones, levels } = this.#parts;
    const older = this.#preparations.get(observer);
    const switching = this.#switching?.observer === observer ? this.#switching.trip : undefined;
    const underWay = older ? older.trip : switching;
    if (underWay?.route.key === asked.key && !this.isToBeReplaced(observer)) return underWay;

    const route = switching && !restorer.incoming ? { ...asked, isStart: false } : asked;
    const retry = () => {
      const isStart = route.isStart && !streamer.observers.zoneOf(observer);
      const reached = trip.state === 'failed' ? trip.progress : 0;
      return this.request(observer, { ...route, ...route.findAgain?.(), isStart }, reached);
    };
    const trip: RunningTrip = new RunningTrip(observer, route, progress, retry, this.#parts);
    // An exit belongs to the state that a restore is about to throw away.
    if (this.#isClosed || observer.isDisposed || (restorer.incoming && !route.findAgain)) {
      trip.end('replaced');
      return trip;
    }
    // A restore may yet bring the zone.
    if (!route.zone && !restorer.incoming) {
      trip.end('failed', noSuchZone(route, zones));
      report(trip.error);
      return trip;
    }
    observer.isTraveller = true;
    levels.census.countObserver(observer);
    this.#preparations.set(
      observer,
      new TripPreparation(trip, observer, ++this.#begun, this.#parts),
    );
    if (older) this.#giveUp(older, observer);
    // Nothing is loaded for the place where a new observer merely happened to be made.
    if (route.isStart) streamer.observers.withdraw(observer);
    wake();
    return trip;
  }

  step(nowMs: number): void {
    // No switch is made in a state that is about to be thrown away.
    if (this.#parts.restorer.incoming) return;
    if (this.isUnderWay) this.#advanceAll(nowMs);
    while (this.#givenUp.length > 0) this.#givenUp.pop()?.dispose();
  }

  /** For when the world's state is replaced. A trip that was asked for after the restore goes on. */
  cancelAll(): void {
    const { incoming } = this.#parts.restorer;
    for (const [observer, preparation] of [...this.#preparations]) {
      if (!this.#isClosed && preparation.follows === incoming) continue;
      this.#preparations.delete(observer);
      this.#giveUp(preparation, observer);
    }
  }

  /** Only a trip loads a level, so each observer that a restore has put in another gets one. */
  followRestore(): Trip[] {
    const { streamer, levels } = this.#parts;
    const trips: Trip[] = [];
    for (const observer of streamer.observers) {
      if (!observer.isTraveller || this.tripOf(observer)) continue;
      if (observer.wasPutBack && levels.isInAnother(observer)) trips.push(observer.goOnFromSave());
      // The save may have brought the player that a first trip was to spawn.
      else if (observer.isWithdrawn && this.#canStart(observer))
        streamer.observers.bringBack(observer);
    }
    return trips;
  }

  close(): void {
    this.#isClosed = true;
    this.cancelAll();
  }

  #advanceAll(nowMs: number): void {
    for (const [observer, preparation] of [...this.#preparations]) {
      // A listener of another observer's trip may have replaced this one.
      if (this.#preparations.get(observer) !== preparation) continue;
      const isReady = !observer.isDisposed && preparation.advance();
      // A listener of its progress may have asked for another.
      if (this.#preparations.get(observer) !== preparation) continue;
      if (!isReady && !preparation.failure && !observer.isDisposed) continue;
      this.#preparations.delete(observer);
      if (isReady && preparation.landing)
        this.#arrive(preparation, preparation.landing, observer, nowMs);
      else this.#giveUp(preparation, observer, preparation.failure);
    }
  }

  #arrive(
    preparation: TripPreparation,
    landing: Landing,
    observer: WorldObserver,
    nowMs: number,
  ): void {
    const { streamer, population, levels, exits, events } = this.#parts;
    const { trip } = preparation;
    const { zone } = landing;
    const from = trip.route.isStart ? undefined : streamer.observers.zoneOf(observer);
    this.#switching = { observer, trip };
    levels.arriveIn(zone, preparation.scope, observer);
    streamer.observers.transfer(observer, landing.zones);
    streamer.reconciler.reconcile(nowMs);
    this.#placePlayer(observer, landing, trip.route);
    streamer.observers.place(observer, zone.space, landing.box, zone);
    observer.hasLostItsZone = false;
    streamer.step(nowMs, nowMs);
    population.flush();
    levels.releaseLeft();
    exits.noteArrival(observer);
    preparation.scope.dispose();
    this.#switching = undefined;
    trip.end('arrived');
    this.#runArriveHooks(zone, from);
    zone.emit('travelled', zone, from, observer);
    events.emit('travelled', zone, from, observer);
    this.#fadeIn(observer);
  }

  #runArriveHooks(zone: WorldZone, from: WorldZone | undefined): void {
    for (const entity of zone.resident?.group.active ?? []) entity.components?.arrive(from);
    // The player, and whatever else outlives zones, is in no zone's group.
    for (const entity of this.#parts.population.roster.own.active) {
      if (entity.zone === zone) entity.components?.arrive(from);
    }
  }

  #placePlayer(observer: WorldObserver, { zone, point }: Landing, route: Route): void {
    const { factory, population, report } = this.#parts;
    const { player, playerId: id, playerType } = observer;
    if (player && !route.staysPut) {
      population.carry(player, zone, offset({ z: 0, ...centreOf(player.localBounds) }, point));
    } else if (!player && playerType !== undefined && factory.isFree(id)) {
      const options = { ...point, space: zone.space, id, outlivesZones: true };
      try {
        population.add(factory.spawn(playerType, options));
      } catch (error) {
        // A prefab's function is the game's code, and must not leave the switch half made.
        report(error);
      }
    }
  }

  #giveUp(preparation: TripPreparation, observer: WorldObserver, error?: ZonekitError): void {
    preparation.trip.end(error ? 'failed' : 'replaced', error);
    this.#givenUp.push(preparation.scope);
    const { levels, streamer } = this.#parts;
    const canStay = preparation.trip.route.isStart ? this.#canStart(observer) : !levels.isAwaited;
    if (canStay && !this.#preparations.has(observer)) streamer.observers.bringBack(observer);
    this.#fadeIn(observer);
  }

  /**
   * A game that could not start is still nowhere, or a save would go on from where it never was.
   * Nor may a zone attach before its level's assets are there.
   */
  #canStart(observer: WorldObserver): boolean {
    return !observer.isPlayerUnborn && !this.#parts.levels.isInAnother(observer);
  }

  /** A newer trip that fades leaves the screen dark. */
  #fadeIn(observer: WorldObserver): void {
    if (!this.tripOf(observer)?.route.fade) observer.fades.fadeIn();
  }
}
