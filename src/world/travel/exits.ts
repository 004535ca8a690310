import { boxAt, centreOf } from '../../base/geometry.ts';
import type { Entity } from '../../entities/entity.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { Destination } from './destination.ts';
import type { Observer, Refusal } from './trip.ts';
import type { WorldObserver } from './world-observer.ts';

type Needs = Pick<Parts, 'travels' | 'zones' | 'streamer' | 'population' | 'events'>;

/** The exits that an observer's player is on, and what has been done about each. */
type Contacts = Map<string, 'spent' | Refusal>;

/** Takes observers through exits: on request, and when their player walks onto one. */
export class Exits {
  readonly #parts: Needs;
  readonly #contacts = new WeakMap<WorldObserver, Contacts>();

  constructor(parts: Needs) {
    this.#parts = parts;
  }

  take(observer: WorldObserver, exit: Entity): ReturnType<Observer['take']> {
    const { travels, zones, events } = this.#parts;
    const key = `the exit "${exit.id}"`;
    const underWay = travels.ticketOf(observer);
    if (underWay?.route.key === key) return { trip: underWay };
    const destination = new Destination(exit, zones);
    const isSpent = this.#contactsOf(observer).get(exit.id) === 'spent';
    const refusal = isSpent ? 'just-arrived' : refusalOf(exit, destination);
    if (refusal) {
      events.emit('refused', exit, refusal, observer);
      return { refusal };
    }
    const { zone } = destination;
    const arrival = (loaded: WorldZone) =>
      destination.pointIn(loaded, observer.player?.localBounds);
    return {
      trip: travels.request(observer, { key, zone, arrival, fade: observer.fade, isStart: false }),
    };
  }

  /** Answers a zone's `exit` event, for the observers that are in that zone. */
  takeFrom(zone: WorldZone, exit: Entity): void {
    const { observers } = this.#parts.streamer;
    for (const observer of observers)
      if (observers.zoneOf(observer) === zone) this.take(observer, exit);
  }

  /** An exit that somebody arrives on does nothing until they have stepped off it. */
  noteArrival(observer: WorldObserver): void {
    this.#contacts.set(observer, new Map(this.#under(observer).map(({ id }) => [id, 'spent'])));
  }

  update(): void {
    for (const observer of this.#parts.streamer.observers) {
      if (observer.playerId !== '' || this.#contacts.get(observer)?.size) this.#follow(observer);
    }
  }

  #follow(observer: WorldObserver): void {
    const { travels, zones } = this.#parts;
    const contacts = this.#contactsOf(observer);
    const under = this.#under(observer);
    for (const id of contacts.keys())
      if (!under.some((exit) => exit.id === id)) contacts.delete(id);
    for (const exit of observer.player ? under : []) {
      const known = contacts.get(exit.id);
      // A door that is stood on opens as soon as it is unlocked, and refuses only once until then.
      if (known === 'spent' || travels.ticketOf(observer)) continue;
      if (known && known === refusalOf(exit, new Destination(exit, zones))) continue;
      contacts.set(exit.id, this.take(observer, exit).refusal ?? 'spent');
    }
  }

  #under(observer: WorldObserver): Entity[] {
    const box = observer.player?.bounds ?? boxAt(centreOf(observer));
    return this.#parts.population.roster
      .overlapping(observer.space, box)
      .filter((entity) => entity.type === 'Exit' && entity.state === 'attached' && entity.props.to);
  }

  #contactsOf(observer: WorldObserver): Contacts {
    const contacts = this.#contacts.get(observer) ?? new Map();
    this.#contacts.set(observer, contacts);
    return contacts;
  }
}

function refusalOf({ props, zone }: Entity, destination: Destination): Refusal | undefined {
  if (props.available === false) return 'unavailable';
  if (!destination.zone) return 'nowhere';
  if (props.lockedUntilCleared === true && !zone.isCleared) return 'locked';
  return destination.isAgainstOneWay ? 'one-way' : undefined;
}
