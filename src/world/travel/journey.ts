import { toZonekitError, usageError, type ZonekitError } from '../../base/errors.ts';
import { type Box, boxAt, type Point } from '../../base/geometry.ts';
import { Scope } from '../../base/scope.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { Progress, type Task, taskOfZone, tasksOfAssets } from './progress.ts';
import type { Ticket } from './ticket.ts';
import type { WorldObserver } from './world-observer.ts';

/** Where an observer will be, and the zones that will be attached for it there. */
export interface Landing {
  readonly point: Point;
  readonly box: Box;
  readonly zones: readonly WorldZone[];
}

type Needs = Pick<
  Parts,
  'streamer' | 'assets' | 'images' | 'pagers' | 'levels' | 'report' | 'wake'
>;

/** Gets ready all that a trip needs, and changes nothing that the player can see. */
export class Journey {
  readonly ticket: Ticket;
  readonly zone: WorldZone;
  /** Holds what has been loaded ahead, until the trip ends. */
  readonly scope: Scope;
  landing: Landing | undefined;
  failure: ZonekitError | undefined;
  readonly #observer: WorldObserver;
  readonly #parts: Needs;
  readonly #progress: Progress;
  readonly #wanted = new Set<WorldZone>();
  #stage: 'asked' | 'fading' | 'releasing' | 'loading' = 'asked';
  #awaited = 0;

  constructor(ticket: Ticket, zone: WorldZone, observer: WorldObserver, parts: Needs) {
    this.ticket = ticket;
    this.zone = zone;
    this.scope = new Scope(`the trip to ${zone.id}`, parts.report);
    this.#observer = observer;
    this.#parts = parts;
    this.#progress = new Progress(ticket.progress);
  }

  /** Whether it waits only for the world's own next step, and no download will wake it. */
  get isRunnable(): boolean {
    return this.#stage === 'asked' || this.#stage === 'releasing' || this.zone.isRemoved;
  }

  /** Does what can be done now. Returns whether the switch can be made. */
  advance(): boolean {
    const { streamer } = this.#parts;
    if (this.zone.isRemoved) {
      this.failure ??= usageError(`cannot travel to "${this.zone.id}": the zone has been removed`);
      return false;
    }
    if (this.#stage === 'asked') this.#begin();
    if (this.#stage === 'fading' && this.#awaited === 0) {
      streamer.observers.withdraw(this.#observer);
      this.#stage = 'releasing';
    }
    if (this.#stage === 'releasing' && !streamer.hasChanges && !streamer.reconciler.isUnloading) {
      this.#parts.assets.evictUnheld();
      this.#startLoading();
    }
    if (this.#stage !== 'loading') return false;

    if (streamer.reconciler.hasFailed(this.zone)) this.failure ??= this.zone.error;
    if (this.zone.state !== 'unloaded') this.landing ??= this.#findLanding();
    this.#progress.update(this.#tasks());
    this.ticket.advance(this.#progress.value);
    return !this.failure && this.#isReady();
  }

  #begin(): void {
    const { fade, releaseFirst } = this.ticket.route;
    if (fade) this.#await(async () => fade('out'));
    if (releaseFirst) this.#stage = 'fading';
    else this.#startLoading();
  }

  #startLoading(): void {
    this.#stage = 'loading';
    this.#want(this.zone);
    for (const load of this.#parts.levels.loadFor(this.zone, this.scope)) this.#await(() => load);
  }

  #want(zone: WorldZone): void {
    if (this.#wanted.has(zone)) return;
    this.#wanted.add(zone);
    if (zone.status === 'failed') zone.reload();
    this.scope.defer(this.#parts.streamer.demand.pin(zone, 'loaded', { isUrgent: true }));
  }

  #await(work: () => Promise<unknown>): void {
    this.#awaited++;
    work()
      .catch((error) => {
        this.failure ??= toZonekitError(error);
      })
      .finally(() => {
        this.#awaited--;
        this.#parts.wake();
      });
  }

  #findLanding(): Landing {
    const { zone } = this;
    const { width, height } = this.#observer;
    const point = this.ticket.route.arrival(zone);
    const box = { ...boxAt(this.#observer), x: point.x - width / 2, y: point.y - height / 2 };
    const zones = this.#parts.streamer.observers.wouldAttach(box, zone);
    for (const other of zones) this.#want(other);
    return { point, box, zones };
  }

  /** A neighbour that fails leaves a gap, as it would on a walk. Only the destination fails the trip. */
  #isReady(): boolean {
    const { streamer, pagers, images } = this.#parts;
    if (!this.landing || this.#awaited > 0) return false;
    for (const zone of this.#wanted) {
      if (zone.isRemoved) continue;
      if (zone.state === 'unloaded' && !streamer.reconciler.hasFailed(zone)) return false;
      if (pagers.get(zone)?.isAwaiting(this.landing.box)) return false;
    }
    images.uploadHeldBy(this.scope.name);
    return true;
  }

  #tasks(): Task[] {
    const zones = [...this.#wanted];
    const holders = [this.scope.name, ...zones.map(({ id }) => id)];
    const preparing = zones.map(({ id, state }) => taskOfZone(id, state !== 'unloaded'));
    return [...tasksOfAssets(this.#parts.assets.list(), holders), ...preparing];
  }
}
