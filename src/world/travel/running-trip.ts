import { Emitter } from '../../base/emitter.ts';
import { usageError, type ZonekitError } from '../../base/errors.ts';
import type { Point } from '../../base/geometry.ts';
import type { Parts } from '../parts.ts';
import type { World } from '../world.ts';
import type { WorldZone } from '../world-zone.ts';
import type { Zones } from '../zones.ts';
import type { Observer, TravelOptions, Trip } from './trip.ts';

type Needs = Pick<Parts, 'world' | 'report'>;

/** Where a trip goes. */
export interface Way {
  /** Two requests with one key are one trip, so a portal that fires twice switches once. */
  readonly key: string;
  readonly zone: WorldZone | undefined;
  /** Asked once the zone has loaded. */
  arrival(zone: WorldZone): Point;
  /** Whether it only loads the place where the observer already is. */
  readonly staysPut?: boolean;
}

/** Where a trip goes, and how. */
export interface Route extends Way, TravelOptions {
  /** Whether it begins the game, and so comes from no zone. */
  readonly isStart: boolean;
  /** Finds the way as things are now, since a restore or an arrival may have come in between. */
  findAgain?(): Way;
}

/** One true id shows the form of all, which is what a newcomer gets wrong. */
export function noSuchZone({ key }: Route, zones: Zones): ZonekitError {
  const [first] = zones.ids();
  const hint = first === undefined ? '' : `; the first one's id is "${first}"`;
  return usageError(`cannot travel to ${key}: there is no such zone${hint}`);
}

/** A trip as the game holds it. */
export class RunningTrip implements Trip {
  readonly world: World;
  readonly observer: Observer;
  route: Route;
  readonly done: Promise<void>;
  readonly retry: () => Trip;
  state: Trip['state'] = 'loading';
  progress: number;
  isLoaded = false;
  error: ZonekitError | undefined;
  readonly #events: Emitter<{ progress: [progress: number] }>;
  #settle = () => {};

  constructor(
    observer: Observer,
    route: Route,
    progress: number,
    retry: () => Trip,
    { world, report }: Needs,
  ) {
    this.world = world;
    this.observer = observer;
    this.route = route;
    this.progress = progress;
    this.retry = retry;
    this.#events = new Emitter(report);
    this.done = new Promise((resolve, reject) => {
      this.#settle = () => (this.error ? reject(this.error) : resolve());
    });
    this.done.catch(() => {});
  }

  get zone(): WorldZone | undefined {
    return this.route.zone;
  }

  on(name: 'progress', listener: (progress: number) => void): () => void {
    return this.#events.on(name, listener);
  }

  advance(progress: number): void {
    if (progress <= this.progress) return;
    this.progress = progress;
    this.#events.emit('progress', progress);
  }

  end(state: 'arrived' | 'failed' | 'replaced', error?: ZonekitError): void {
    this.state = state;
    this.error = error;
    if (state === 'arrived') this.advance(1);
    this.#settle();
  }
}
