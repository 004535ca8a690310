import { usageError, type ZonekitError } from '../../base/errors.ts';
import { type Box, centreOf, offset } from '../../base/geometry.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { Journey, type Landing } from './journey.ts';
import { type Route, Ticket } from './ticket.ts';
import type { WorldObserver } from './world-observer.ts';

/** The trips under way, at most one for each observer, and the switch that ends each. */
export class Travels {
  readonly #parts: Parts;
  readonly #journeys = new Map<WorldObserver, Journey>();
  /** The trip whose switch is being made, for the listeners that ask for it again meanwhile. */
  #switching: { readonly observer: WorldObserver; readonly ticket: Ticket } | undefined;
  #isClosed = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get hasChanges(): boolean {
    return [...this.#journeys.values()].some((journey) => journey.isRunnable);
  }

  get isUnderWay(): boolean {
    return this.#journeys.size > 0;
  }

  ticketOf(observer: WorldObserver): Ticket | undefined {
    return this.#journeys.get(observer)?.ticket;
  }

  /** Where observers are about to be in a space, so that the pages there load first. */
  landingsIn(space: string): Box[] {
    const journeys = [...this.#journeys.values()].filter(({ zone }) => zone.space === space);
    return journeys.flatMap(({ landing }) => landing?.box ?? []);
  }

  request(observer: WorldObserver, asked: Route, progress = 0): Ticket {
    const { report, wake, streamer, restorer } = this.#parts;
    const older = this.#journeys.get(observer);
    const switching = this.#switching?.observer === observer ? this.#switching.ticket : undefined;
    const underWay = older ? older.ticket : switching;
    if (underWay?.route.key === asked.key && older?.follows === restorer.incoming) return underWay;

    const route = switching && !restorer.incoming ? { ...asked, isStart: false } : asked;
    const retry = () => {
      const isStart = route.isStart && !streamer.observers.zoneOf(observer);
      const reached = ticket.state === 'failed' ? ticket.progress : 0;
      return this.request(observer, { ...route, isStart }, reached);
    };
    const ticket: Ticket = new Ticket(route, progress, retry, report);
    if (this.#isClosed || observer.isDisposed) {
      ticket.end('replaced');
      return ticket;
    }
    if (!route.zone) {
      ticket.end('failed', usageError(`cannot travel to ${route.key}: there is no such zone`));
      report(ticket.error);
      return ticket;
    }
    this.#journeys.set(observer, new Journey(ticket, route.zone, observer, this.#parts));
    if (older) this.#giveUp(older, observer);
    // Nothing is loaded for the place where a new observer merely happened to be made.
    if (route.isStart) streamer.observers.withdraw(observer);
    wake();
    return ticket;
  }

  step(nowMs: number): void {
    // No switch is made in a state that is about to be thrown away.
    if (!this.isUnderWay || this.#parts.restorer.incoming) return;
    for (const [observer, journey] of [...this.#journeys]) {
      // A listener of another observer's trip may have replaced this one.
      if (this.#journeys.get(observer) !== journey) continue;
      const isReady = !observer.isDisposed && journey.advance();
      // A listener of its progress may have asked for another.
      if (this.#journeys.get(observer) !== journey) continue;
      if (!isReady && !journey.failure && !observer.isDisposed) continue;
      this.#journeys.delete(observer);
      if (isReady && journey.landing) this.#arrive(journey, journey.landing, observer, nowMs);
      else this.#giveUp(journey, observer, journey.failure);
    }
  }

  /** For when the world's state is replaced. A trip that was asked for after the restore goes on. */
  cancelAll(): void {
    const { incoming } = this.#parts.restorer;
    for (const [observer, journey] of [...this.#journeys]) {
      if (!this.#isClosed && journey.follows === incoming) continue;
      this.#journeys.delete(observer);
      this.#giveUp(journey, observer);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.cancelAll();
  }

  #arrive(journey: Journey, landing: Landing, observer: WorldObserver, nowMs: number): void {
    const { streamer, population, levels, exits, events } = this.#parts;
    const { ticket, zone } = journey;
    const from = ticket.route.isStart ? undefined : streamer.observers.zoneOf(observer);
    this.#switching = { observer, ticket };
    levels.arriveIn(zone, journey.scope);
    streamer.observers.transfer(observer, landing.zones);
    streamer.reconciler.reconcile(nowMs);
    this.#placePlayer(observer, zone, landing, ticket.route);
    streamer.observers.place(observer, zone.space, landing.box, zone);
    streamer.step(nowMs, nowMs);
    population.flush();
    exits.noteArrival(observer);
    journey.scope.dispose();
    this.#switching = undefined;
    ticket.end('arrived');
    zone.emit('travelled', zone, from, observer);
    for (const entity of zone.resident?.group.active ?? []) entity.components.arrive(from);
    events.emit('travelled', zone, from, observer);
    this.#fadeIn(observer);
  }

  #placePlayer(observer: WorldObserver, zone: WorldZone, { point }: Landing, route: Route): void {
    const { factory, population } = this.#parts;
    const { player, playerId: id, playerType } = observer;
    if (player && !route.staysPut) {
      population.carry(player, zone, offset({ z: 0, ...centreOf(player.localBounds) }, point));
    } else if (!player && playerType !== undefined && id !== '' && factory.isFree(id)) {
      population.add(
        factory.spawn(playerType, { ...point, space: zone.space, id, outlivesZones: true }),
      );
    }
  }

  #giveUp(journey: Journey, observer: WorldObserver, error?: ZonekitError): void {
    journey.ticket.end(error ? 'failed' : 'replaced', error);
    journey.scope.dispose();
    // A game that could not start is still nowhere, or a save would go on from where it never was.
    const isUnborn = journey.ticket.route.isStart && observer.isPlayerUnborn;
    // Nor may a zone attach before its level's assets are there.
    const staysAway = error && (isUnborn || this.#parts.levels.isAwaited);
    if (!this.#journeys.has(observer) && !staysAway)
      this.#parts.streamer.observers.bringBack(observer);
    this.#fadeIn(observer);
  }

  /** A newer trip that fades leaves the screen dark. */
  #fadeIn(observer: WorldObserver): void {
    if (!this.ticketOf(observer)?.route.fade) observer.curtains.open();
  }
}
