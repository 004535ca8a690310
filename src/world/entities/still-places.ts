import type { Box } from '../../base/geometry.ts';
import { overlapping } from '../../entities/entity-group.ts';
import { PlaceIndex } from './place-index.ts';
import type { WorldEntity } from './world-entity.ts';

/** So that the first search among thousands makes no hitch. */
const INDEXED_A_SEARCH = 128;

/**
 * A crowded zone's entities by place. Those that have moved are searched one by one, since keeping
 * them indexed costs more than most games' searches would save.
 */
export class StillPlaces {
  readonly #index = new PlaceIndex<WorldEntity>();
  readonly #toIndex: Set<WorldEntity>;
  readonly #moving = new Set<WorldEntity>();

  constructor(members: Iterable<WorldEntity>) {
    this.#toIndex = new Set(members);
  }

  /** Call it when an entity has joined or moved. */
  follow(entity: WorldEntity): void {
    if (this.#moving.has(entity)) return;
    const hasMoved = this.#toIndex.delete(entity) || this.#index.regionOf(entity) !== undefined;
    this.#index.delete(entity);
    (hasMoved ? this.#moving : this.#toIndex).add(entity);
  }

  delete(entity: WorldEntity): void {
    this.#index.delete(entity);
    this.#toIndex.delete(entity);
    this.#moving.delete(entity);
  }

  /** In the order that they joined, so that no search changes the outcome of a later one. */
  overlapping(space: string, box: Box): WorldEntity[] {
    this.#indexSome();
    return overlapping(new Set(this.#index.near(space, box)), box)
      .concat(overlapping(this.#toIndex, box), overlapping(this.#moving, box))
      .sort((a, b) => a.joinedAt - b.joinedAt);
  }

  #indexSome(): void {
    let count = 0;
    for (const entity of this.#toIndex) {
      this.#toIndex.delete(entity);
      this.#index.set(entity, entity.zone.space, entity.bounds);
      if (++count === INDEXED_A_SEARCH) return;
    }
  }
}
