import {
  type Box,
  boxAt,
  centreOf,
  contains,
  inflate,
  overlaps,
  touches,
} from '../../base/geometry.ts';
import type { WorldEntity } from '../entities/world-entity.ts';
import type { Parts } from '../parts.ts';
import type { WorldObserver } from './world-observer.ts';

type Needs = Pick<Parts, 'population' | 'streamer'>;

/** How far around a player one search looks, as a share of the zone's shorter side. */
const REACH = 1 / 4;
/** With more news than this, searching again costs less than comparing it with every search. */
const MOST_NEWS = 64;
/** A body at rest lies a little inside its floor. */
const POINT_REACH = { pixels: 1, metres: 0.05 };

interface Search {
  readonly space: string;
  readonly box: Box;
  readonly exits: readonly WorldEntity[];
}

/** Finds the exits that players are on. One search serves many small moves. */
export class ExitFinder {
  readonly #parts: Needs;
  readonly #searches = new Map<WorldObserver, Search>();
  /** Where exits have come or moved to since the searches were last checked. */
  #news: Box[] = [];

  constructor(parts: Needs) {
    this.#parts = parts;
  }

  /** Call it when an exit has come into memory or moved. */
  notice(exit: WorldEntity): void {
    if (this.#searches.size === 0) return;
    this.#news.push(exit.bounds);
    if (this.#news.length <= MOST_NEWS) return;
    this.#searches.clear();
    this.#news = [];
  }

  forget(observer: WorldObserver): void {
    this.#searches.delete(observer);
  }

  under(observer: WorldObserver): WorldEntity[] {
    const { player } = observer;
    const box = player ? reachOf(player) : boxAt(centreOf(observer));
    const { space, exits } = this.#searchAround(box, observer);
    return exits.filter((exit) => overlaps(exit.bounds, box) && isOpenIn(space, exit));
  }

  #searchAround(place: Box, observer: WorldObserver): Search {
    const { population, streamer } = this.#parts;
    const { space } = observer;
    this.#dropStaleSearches();
    const known = this.#searches.get(observer);
    if (known?.space === space && contains(known.box, place)) return known;
    const { width, height } = streamer.observers.zoneOf(observer)?.bounds ?? place;
    const box = inflate(place, Math.min(width, height) * REACH);
    // A point on the far edge is within the box, yet does not overlap it.
    const exits = population.roster.overlapping(space, inflate(box, 1), 'Exit');
    const search = { space, box, exits };
    this.#searches.set(observer, search);
    return search;
  }

  #dropStaleSearches(): void {
    if (this.#news.length === 0) return;
    for (const [observer, { box }] of this.#searches) {
      if (this.#news.some((place) => touches(place, box))) this.#searches.delete(observer);
    }
    this.#news = [];
  }
}

/** A player with no size may be anchored at its soles, on the very floor that a door stands on. */
function reachOf({ bounds }: WorldEntity): Box {
  if (bounds.width + bounds.height > 0) return bounds;
  return inflate(bounds, bounds.z === undefined ? POINT_REACH.pixels : POINT_REACH.metres);
}

function isOpenIn(space: string, { state, zone, props }: WorldEntity): boolean {
  return state === 'attached' && zone.space === space && Boolean(props.to);
}
