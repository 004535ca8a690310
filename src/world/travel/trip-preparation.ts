import { toZonekitError, usageError, type ZonekitError } from '../../base/errors.ts';
import { type Box, boxAt, type Point, translate } from '../../base/geometry.ts';
import { Scope } from '../../base/scope.ts';
import type { Snapshot } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import { REVIVAL } from '../saving/restorer.ts';
import type { WorldZone } from '../world-zone.ts';
import { Progress, type Share, shareOfZone, sharesOfAssets } from './progress.ts';
import { noSuchZone, type RunningTrip } from './running-trip.ts';
import type { WorldObserver } from './world-observer.ts';

/** Where an observer will be, and the zones that will be attached for it there. */
export interface Landing {
  readonly zone: WorldZone;
  readonly point: Point;
  readonly box: Box;
  readonly zones: readonly WorldZone[];
}

type Needs = Pick<
  Parts,
  | 'zones'
  | 'streamer'
  | 'assets'
  | 'images'
  | 'pagers'
  | 'levels'
  | 'restorer'
  | 'jobs'
  | 'report'
  | 'wake'
>;

/** Gets ready all that a trip needs, and changes nothing that the player can see. */
export class TripPreparation {
  readonly trip: RunningTrip;
  /** Holds what has been loaded ahead, until the trip ends. */
  readonly scope: Scope;
  /** The restore that was pending when the trip was asked for, and that it comes after. */
  readonly follows: Snapshot | undefined;
  landing: Landing | undefined;
  failure: ZonekitError | undefined;
  readonly #observer: WorldObserver;
  readonly #parts: Needs;
  readonly #progress: Progress;
  readonly #wanted = new Set<WorldZone>();
  /** Those that have failed. Their further tries are not waited for, or two could take turns for ever. */
  readonly #gaps = new Set<WorldZone>();
  #stage: 'asked' | 'fading' | 'releasing' | 'loading' = 'asked';
  #assetsAwaited = 0;
  #isLandingFinal = false;

  constructor(trip: RunningTrip, observer: WorldObserver, serial: number, parts: Needs) {
    this.trip = trip;
    // The cache knows holders by name, so a crowd's trips to one zone must not share one.
    this.scope = new Scope(`trip ${serial} to ${trip.zone?.id ?? trip.route.key}`, parts.report);
    this.follows = parts.restorer.incoming;
    this.#observer = observer;
    this.#parts = parts;
    this.#progress = new Progress(trip.progress);
  }

  /** Whether it waits only for the world's own next step, and no download will wake it. */
  get isRunnable(): boolean {
    if (this.#stage === 'asked' || this.#stage === 'releasing') return true;
    return this.trip.zone?.isRemoved === true;
  }

  /** Does what can be done now. Returns whether the switch can be made. */
  advance(): boolean {
    if (this.#isInLine) return false;
    // A restore may have put the observer back since it was asked for, in a level that is not there.
    if (this.#stage === 'asked' && this.trip.route.isStart)
      this.#parts.streamer.observers.withdraw(this.#observer);
    try {
      const zone = this.#destination();
      this.#makeRoom();
      return this.#stage === 'loading' && this.#load(zone);
    } catch (error) {
      this.failure ??= toZonekitError(error);
      return false;
    }
  }

  /** Whether it only waits for its zone's turn to load, as thousands may when a server starts. */
  get #isInLine(): boolean {
    const { zone } = this.trip;
    if (zone?.status !== 'queued' || zone.isRemoved) return false;
    return this.#wanted.size > 0 && this.#assetsAwaited === 0;
  }

  #destination(): WorldZone {
    const { trip } = this;
    const mayBeStale = this.#stage === 'asked' && (this.follows || trip.route.staysPut);
    if (mayBeStale) trip.route = { ...trip.route, ...trip.route.findAgain?.() };
    const { zone } = trip;
    if (zone?.isRemoved)
      throw usageError(`cannot travel to "${zone.id}": the zone has been removed`);
    if (zone) return zone;
    const error = noSuchZone(trip.route, this.#parts.zones);
    this.#parts.report(error);
    throw error;
  }

  /** Goes through the stages that come before loading. */
  #makeRoom(): void {
    const { streamer, assets, levels } = this.#parts;
    const { fade, releaseFirst } = this.trip.route;
    if (this.#stage === 'asked') {
      levels.hasSetOut = true;
      if (fade) this.#observer.fades.fadeOut(fade);
      this.#stage = releaseFirst ? 'fading' : 'loading';
    }
    if (this.#stage === 'fading' && !this.#observer.fades.areMoving) {
      streamer.observers.withdraw(this.#observer);
      this.#stage = 'releasing';
    }
    if (this.#stage === 'releasing' && !streamer.hasChanges && !streamer.reconciler.isUnloading) {
      assets.evictUnheld();
      this.#stage = 'loading';
    }
  }

  /** Returns whether all is there, and throws what fails the trip. */
  #load(zone: WorldZone): boolean {
    const { streamer, levels, pagers, images } = this.#parts;
    this.#want(zone);
    for (const load of levels.loadFor(zone, this.scope)) this.#await(load);
    if (streamer.reconciler.hasFailed(zone)) throw zone.error;
    for (const other of this.#wanted) {
      if (streamer.reconciler.hasFailed(other)) this.#gaps.add(other);
    }
    if (zone.state !== 'unloaded') this.landing ??= this.#findLanding(zone);
    this.#progress.update(this.#shares());
    this.trip.advance(this.#progress.value);

    this.trip.isLoaded = this.#isLoaded();
    if (!this.trip.isLoaded || this.#awaitsFade()) return false;
    if (!this.#isLandingFinal) {
      // Only now are the walls in the pages known, and the true sizes of the neighbours.
      this.#isLandingFinal = true;
      this.landing = this.#findLanding(zone);
      this.trip.isLoaded = this.#isLoaded();
    }
    if (!this.landing || !this.trip.isLoaded) return false;
    const hole = pagers.of(zone)?.errorUnder(boxAt(this.landing.point));
    if (hole) throw hole;
    images.uploadHeldBy(this.scope.name);
    return true;
  }

  #want(zone: WorldZone): void {
    if (this.#wanted.has(zone)) return;
    this.#wanted.add(zone);
    if (zone.status === 'failed') zone.reload();
    this.#parts.pagers.of(zone)?.retry();
    this.scope.defer(this.#parts.streamer.demand.pin(zone, 'loaded', 'trip'));
  }

  #await(load: Promise<unknown>): void {
    this.#assetsAwaited++;
    load
      .catch((error) => {
        this.failure ??= toZonekitError(error);
      })
      .finally(() => {
        this.#assetsAwaited--;
        this.#parts.wake();
      });
  }

  #findLanding(zone: WorldZone): Landing {
    const { width, height, depth = 0 } = this.#observer;
    const point = this.trip.route.arrival(zone);
    const corner = translate(point, { x: -width / 2, y: -height / 2, z: -depth / 2 });
    const box = boxAt({ ...boxAt(this.#observer), ...corner });
    const zones = this.#parts.streamer.observers.wouldAttach(box, zone);
    for (const other of zones) this.#want(other);
    return { zone, point, box, zones };
  }

  #awaitsFade(): boolean {
    const { isStart, fade } = this.trip.route;
    // An older trip's fade has nothing left to hide from one that comes from nowhere.
    return this.#observer.fades.areMoving && (Boolean(fade) || !isStart);
  }

  #isLoaded(): boolean {
    if (this.failure || !this.landing || this.#assetsAwaited > 0) return false;
    // What outlives zones may have a file to read.
    if (this.#parts.restorer.revival) return false;
    // So may the job that tries again for a restored player.
    if (this.#observer.isPlayerToCome && !this.#parts.jobs.isEmpty) return false;
    return ![...this.#wanted].some((zone) => this.#isAwaited(zone));
  }

  /** A neighbour that fails leaves a gap, as it would on a walk. Only the destination fails the trip. */
  #isAwaited(zone: WorldZone): boolean {
    const { streamer, pagers } = this.#parts;
    if (zone.isRemoved) return false;
    if (!streamer.reconciler.isLoaded(zone)) return !this.#gaps.has(zone);
    return !this.landing || (pagers.of(zone)?.isAwaiting(this.landing.box) ?? false);
  }

  #shares(): Share[] {
    const zones = [...this.#wanted];
    const holders = [this.scope.name, REVIVAL, ...zones.map(({ id }) => id)];
    const preparing = zones.map((zone) => shareOfZone(zone.id, !this.#isAwaited(zone)));
    return [...sharesOfAssets(this.#parts.assets, holders), ...preparing];
  }
}
