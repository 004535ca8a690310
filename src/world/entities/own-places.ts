import { type Box, contains, inflate } from '../../base/geometry.ts';
import { PlaceIndex } from './place-index.ts';
import type { WorldEntity } from './world-entity.ts';

/** How far an entity moves before it is indexed anew, as a share of its zone's width. */
const SLACK = 1 / 8;

/** The entities that outlive zones, by place, so that a server's players can each look around. */
export class OwnPlaces {
  /** None is indexed until the first search after it came or moved. */
  readonly #moved = new Set<WorldEntity>();
  readonly #index = new PlaceIndex<WorldEntity>();

  follow(entity: WorldEntity): void {
    this.#moved.add(entity);
  }

  delete(entity: WorldEntity): void {
    this.#moved.delete(entity);
    this.#index.delete(entity);
  }

  /** Those that may be in a box. */
  near(space: string, box: Box): WorldEntity[] {
    for (const entity of this.#moved) this.#place(entity);
    this.#moved.clear();
    return this.#index.near(space, box);
  }

  #place(entity: WorldEntity): void {
    const { zone, bounds } = entity;
    const known = this.#index.regionOf(entity);
    if (known?.space === zone.space && contains(known.box, bounds)) return;
    this.#index.set(entity, zone.space, inflate(bounds, SLACK * zone.bounds.width));
  }
}
