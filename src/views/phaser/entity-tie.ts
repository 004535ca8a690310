import { Physics } from 'phaser';
import type { Entity } from '../../core.ts';
import type { PlacedObject } from './phaser-view.ts';

/** Keeps an entity and a game object together, whichever of them the game moves. */
export class EntityTie {
  readonly object: PlacedObject;
  readonly #entity: Entity;
  #x: number;
  #y: number;
  /** Each switches on again what a pause switched off. */
  readonly #resumers: (() => void)[] = [];

  constructor(entity: Entity, object: PlacedObject) {
    this.object = object;
    this.#entity = entity;
    this.#x = entity.x;
    this.#y = entity.y;
    this.#moveObject();
  }

  /** `space` is the one on show. An entity in any other is out of the scene's reach. */
  update(space: string | undefined): void {
    const { state, zone } = this.#entity;
    if (this.object.isDestroyed) return;
    this.#follow();
    if (state === 'attached' && zone.space === (space ?? zone.space)) this.#resume();
    else this.#pause();
  }

  /** Where both have moved the entity leads, since that is a trip or a move that the game meant. */
  #follow(): void {
    const { object } = this;
    const entity = this.#entity;
    if (entity.x !== this.#x || entity.y !== this.#y) {
      this.#moveObject();
    } else if (object.x !== this.#x || object.y !== this.#y) {
      entity.moveTo(object.x, object.y);
    }
    this.#x = entity.x;
    this.#y = entity.y;
  }

  #moveObject(): void {
    const { object } = this;
    object.x = this.#entity.x;
    object.y = this.#entity.y;
    if (object.body instanceof Physics.Arcade.StaticBody) object.body.reset();
  }

  /** A paused body would fall through ground that is not attached. */
  #pause(): void {
    const { body, input } = this.object;
    if (body && 'enable' in body && body.enable) {
      body.enable = false;
      this.#resumers.push(() => Object.assign(body, { enable: true }));
    }
    if (input?.enabled) {
      input.enabled = false;
      this.#resumers.push(() => Object.assign(input, { enabled: true }));
    }
  }

  #resume(): void {
    while (this.#resumers.length > 0) this.#resumers.pop()?.();
  }
}
