import { centreOf, checkPosition } from '../../base/geometry.ts';
import type { Entity } from '../../entities/entity.ts';
import { TrackedObserver } from '../../streaming/observer.ts';
import type { WorldEntity } from '../entities/world-entity.ts';
import type { Parts } from '../parts.ts';
import { arrivalIn } from './arrival.ts';
import type { Fade, Observer, ObserverOptions, TravelOptions, Trip } from './trip.ts';

type Needs = Pick<Parts, 'travels' | 'exits' | 'zones' | 'graph' | 'streamer' | 'population'>;

/** An observer that can travel, and take a player along. */
export class WorldObserver extends TrackedObserver implements Observer {
  readonly playerType: string | undefined;
  readonly fade: Fade | undefined;
  /** An id, since a restore makes every entity anew. */
  playerId: string;
  /** Whether a save has said where it is. */
  wasPutBack = false;
  readonly #parts: Needs;

  constructor(
    options: ObserverOptions & { readonly space: string },
    onChange: () => void,
    parts: Needs,
  ) {
    super(options, onChange);
    this.playerType = options.player;
    this.fade = options.fade;
    this.playerId = options.player === undefined ? '' : `${options.id ?? 'observer'}.player`;
    this.#parts = parts;
  }

  get player(): WorldEntity | undefined {
    return this.#parts.population.roster.byId.get(this.playerId);
  }

  set player(entity: Entity | undefined) {
    this.playerId = entity?.id ?? '';
  }

  travel(zoneId?: string, options: TravelOptions = {}): Trip {
    const { travels, zones, graph, streamer } = this.#parts;
    const { entry, at, fade = this.fade, releaseFirst } = options;
    const how = { fade, releaseFirst, isStart: streamer.observers.zoneOf(this) === undefined };
    if (zoneId === undefined && this.wasPutBack) {
      const here = centreOf(this);
      const zone = graph.nearest(this.space, here);
      return travels.request(this, {
        ...how,
        key: 'its saved place',
        zone,
        arrival: () => here,
        staysPut: true,
      });
    }
    if (at) checkPosition(at.x, at.y);
    const [first] = zones.byId.keys();
    const id = zoneId ?? first ?? '';
    const place = at ? `${at.x}, ${at.y}` : entry;
    const key = place === undefined ? `"${id}"` : `"${id}" at "${place}"`;
    const zone = zones.byId.get(id);
    return travels.request(this, {
      ...how,
      key,
      zone,
      arrival: (loaded) => at ?? arrivalIn(loaded, entry, this.player?.localBounds),
    });
  }

  take(exit: Entity): ReturnType<Observer['take']> {
    return this.#parts.exits.take(this, exit);
  }
}
