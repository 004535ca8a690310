import { usageError, type ZonekitError } from '../../base/errors.ts';
import { type Box, centreOf } from '../../base/geometry.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { Journey, type Landing } from './journey.ts';
import { type Route, Ticket } from './ticket.ts';
import type { WorldObserver } from './world-observer.ts';

/** The trips under way, at most one for each observer, and the switch that ends each. */
export class Travels {
  readonly #parts: Parts;
  readonly #journeys = new Map<WorldObserver, Journey>();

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

  request(observer: WorldObserver, route: Route, progress = 0): Ticket {
    const { report, wake, streamer } = this.#parts;
    const older = this.#journeys.get(observer);
    if (older?.ticket.route.key === route.key) return older.ticket;
    const retry = () =>
      this.request(observer, route, ticket.state === 'failed' ? ticket.progress : 0);
    const ticket: Ticket = new Ticket(route, progress, retry, report);
    if (!route.zone || observer.isDisposed) {
      ticket.end(
        'failed',
        usageError(`cannot travel to ${route.key}: there is no such zone, or no observer`),
      );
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
    if (!this.isUnderWay) return;
    for (const [observer, journey] of [...this.#journeys]) {
      const isReady = !observer.isDisposed && journey.advance();
      // A listener of its progress may have asked for another.
      if (this.#journeys.get(observer) !== journey) continue;
      if (!isReady && !journey.failure && !observer.isDisposed) continue;
      this.#journeys.delete(observer);
      if (isReady && journey.landing) this.#arrive(journey, journey.landing, observer, nowMs);
      else this.#giveUp(journey, observer, journey.failure);
    }
  }

  /** For when the world's state is replaced, or the world ends. */
  cancelAll(): void {
    const journeys = [...this.#journeys];
    this.#journeys.clear();
    for (const [observer, journey] of journeys) this.#giveUp(journey, observer);
  }

  #arrive(journey: Journey, landing: Landing, observer: WorldObserver, nowMs: number): void {
    const { streamer, population, levels, exits, events } = this.#parts;
    const { ticket, zone } = journey;
    const from = ticket.route.isStart ? undefined : streamer.observers.zoneOf(observer);
    levels.arriveIn(zone);
    streamer.observers.transfer(observer, landing.zones);
    streamer.reconciler.reconcile(nowMs);
    this.#placePlayer(observer, zone, landing, ticket.route);
    streamer.observers.place(observer, zone.space, landing.box, zone);
    streamer.step(nowMs, nowMs);
    population.flush();
    exits.noteArrival(observer);
    journey.scope.dispose();
    ticket.end('arrived');
    zone.emit('travelled', zone, from, observer);
    for (const entity of zone.resident?.group.active ?? []) entity.components.arrive(from);
    events.emit('travelled', zone, from, observer);
    this.#fadeIn(journey, observer);
  }

  #placePlayer(observer: WorldObserver, zone: WorldZone, { point }: Landing, route: Route): void {
    const { factory, population } = this.#parts;
    const { player, playerId: id, playerType } = observer;
    if (player && !route.staysPut) {
      const centre = centreOf(player.localBounds);
      population.carry(player, zone, { x: point.x - centre.x, y: point.y - centre.y });
    } else if (!player && playerType !== undefined && factory.isFree(id)) {
      population.add(
        factory.spawn(playerType, { ...point, space: zone.space, id, outlivesZones: true }),
      );
    }
  }

  #giveUp(journey: Journey, observer: WorldObserver, error?: ZonekitError): void {
    journey.ticket.end(error ? 'failed' : 'replaced', error);
    journey.scope.dispose();
    if (!this.#journeys.has(observer)) this.#parts.streamer.observers.bringBack(observer);
    this.#fadeIn(journey, observer);
  }

  /** A newer trip that fades leaves the screen dark. */
  #fadeIn({ ticket }: Journey, observer: WorldObserver): void {
    if (this.ticketOf(observer)?.route.fade) return;
    (async () => ticket.route.fade?.('in'))().catch(this.#parts.report);
  }
}
