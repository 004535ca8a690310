import { hasCode, ZonekitError } from '../../base/errors.ts';
import type { Entity } from '../../entities/entity.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { Destination } from './destination.ts';
import type { Observer, Refusal } from './trip.ts';
import type { WorldObserver } from './world-observer.ts';

type Needs = Pick<
  Parts,
  'travels' | 'exitFinder' | 'zones' | 'streamer' | 'population' | 'events' | 'report'
>;

/** The exits that an observer's player is on, and what has been done about each. */
type Contacts = Map<string, 'taken' | Refusal>;

/** Takes observers through exits: on request, and when their player walks onto one. */
export class Exits {
  readonly #parts: Needs;
  /** Only for observers that have a player or stand on an exit, so that the others cost nothing. */
  readonly #contacts = new Map<WorldObserver, Contacts>();
  /** The population's era at each observer's last arrival. A restore begins a new one. */
  readonly #eras = new WeakMap<WorldObserver, number>();

  constructor(parts: Needs) {
    this.#parts = parts;
  }

  take(observer: WorldObserver, exit: Entity): ReturnType<Observer['take']> {
    const { travels, zones, events } = this.#parts;
    const key = `the exit "${exit.id}"`;
    const underWay = travels.tripOf(observer);
    if (underWay?.route.key === key) return { trip: underWay };
    const destination = new Destination(exit, zones);
    const hasJustArrived = this.#contactsOf(observer).get(exit.id) === 'just-arrived';
    const refusal = hasJustArrived ? 'just-arrived' : refusalOf(exit, destination);
    if (refusal) {
      events.emit('refused', exit, refusal, observer);
      return { refusal };
    }
    const { zone } = destination;
    const arrival = (loaded: WorldZone) => {
      // A paired door can be asked only once its zone has loaded.
      if (!destination.isAgainstOneWay)
        return destination.pointIn(loaded, observer.player?.localBounds);
      events.emit('refused', exit, 'one-way', observer);
      const reason = `cannot take ${key}: its paired door is one-way`;
      throw new ZonekitError({ code: 'refused', reason });
    };
    const route = { key, zone, arrival, fade: observer.fade, isStart: false };
    const trip = travels.request(observer, route);
    if (trip === travels.tripOf(observer)) events.emit('taken', exit, trip, observer);
    return { trip };
  }

  /** Answers a zone's `exit` event, for the observers that are in that zone. */
  takeFrom(zone: WorldZone, exit: Entity): void {
    const { observers } = this.#parts.streamer;
    for (const observer of observers)
      if (observers.zoneOf(observer) === zone) this.#takeUnasked(observer, exit);
  }

  /** An exit that somebody arrives on does nothing until they have stepped off it. */
  noteArrival(observer: WorldObserver): void {
    const under = this.#parts.exitFinder.under(observer);
    this.#contacts.set(observer, new Map(under.map(({ id }) => [id, 'just-arrived'])));
    this.#eras.set(observer, this.#parts.population.era);
  }

  /** Call it before the game's code runs, which may move a restored player or ask for an exit. */
  noteRestoredPlayers(): void {
    const { era } = this.#parts.population;
    for (const [observer, contacts] of this.#contacts) {
      if ((this.#eras.get(observer) ?? 0) === era) continue;
      if (!isIdle(observer, contacts) && !isPlayerAway(observer)) this.noteArrival(observer);
    }
  }

  /** Call it when an observer may have been given a player. */
  watch(observer: WorldObserver): void {
    this.#contactsOf(observer);
  }

  /** A world that is only ever settled has no update to notice that an observer is gone. */
  forget(observer: WorldObserver): void {
    this.#contacts.delete(observer);
    this.#parts.exitFinder.forget(observer);
  }

  update(): void {
    for (const [observer, contacts] of this.#contacts) {
      if (isIdle(observer, contacts)) this.forget(observer);
      else this.#follow(observer);
    }
  }

  #follow(observer: WorldObserver): void {
    if (isPlayerAway(observer)) return;
    const { travels, zones, exitFinder } = this.#parts;
    const contacts = this.#contactsOf(observer);
    const under = exitFinder.under(observer);
    for (const id of contacts.keys())
      if (!under.some((exit) => exit.id === id)) contacts.delete(id);
    for (const exit of observer.player ? under : []) {
      const known = contacts.get(exit.id);
      if (known === 'taken' || known === 'just-arrived' || travels.tripOf(observer)) continue;
      // A door that is stood on opens as soon as it is unlocked, and refuses only once until then.
      if (known && known === refusalOf(exit, new Destination(exit, zones))) continue;
      contacts.set(exit.id, this.#takeUnasked(observer, exit) ?? 'taken');
    }
  }

  /** The game may not be watching such a trip, so a failure that no zone has announced is reported. */
  #takeUnasked(observer: WorldObserver, exit: Entity): Refusal | undefined {
    const before = this.#parts.travels.tripOf(observer);
    const { trip, refusal } = this.take(observer, exit);
    if (trip === before) return refusal;
    trip?.done.catch((error) => {
      if (error !== trip.zone?.error && !hasCode(error, 'refused')) this.#parts.report(error);
    });
    return refusal;
  }

  #contactsOf(observer: WorldObserver): Contacts {
    const contacts = this.#contacts.get(observer) ?? new Map();
    this.#contacts.set(observer, contacts);
    return contacts;
  }
}

function isIdle({ isDisposed, playerId }: WorldObserver, contacts: Contacts): boolean {
  return isDisposed || (playerId === '' && contacts.size === 0);
}

/** While its zone is away, a player has stepped neither on nor off anything. */
function isPlayerAway({ player, playerId }: WorldObserver): boolean {
  return playerId !== '' && player?.zone.state !== 'attached';
}

function refusalOf({ props, zone }: Entity, destination: Destination): Refusal | undefined {
  if (props.available === false) return 'unavailable';
  if (!destination.zone) return 'nowhere';
  if (props.lockedUntilCleared === true && !zone.isCleared) return 'locked';
  return destination.isAgainstOneWay ? 'one-way' : undefined;
}
