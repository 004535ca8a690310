import type { GameObjects } from 'phaser';
import type { Entity } from '../../core.ts';
import type { Figure } from '../shared/figures.ts';
import { type Displacement, displacementOf, IN_PLACE } from '../shared/parallax.ts';
import { viewsOwn } from '../shared/views-own.ts';
import { EntityPicture } from './entity-picture.ts';
import { drawExactly } from './exact-place.ts';
import type { PlacedObject } from './phaser-view.ts';
import type { ViewContext } from './view-context.ts';

/** An entity's game object: its picture, or one that the game gave. */
export class PhaserFigure implements Figure<GameObjects.Layer> {
  isTheGames = false;
  readonly object: PlacedObject;
  readonly #entity: Entity;
  readonly #picture: EntityPicture | undefined;
  #shift = IN_PLACE;

  constructor(entity: Entity, content: EntityPicture | PlacedObject, view: ViewContext) {
    const { layer } = entity.look;
    this.#entity = entity;
    this.#picture = content instanceof EntityPicture ? content : undefined;
    this.object = content instanceof EntityPicture ? content.object : content;
    viewsOwn.add(this.object);
    // Parallax differs from camera to camera, so it is added only as each draws.
    if (layer?.parallax) {
      drawExactly(this.object, (context) =>
        displacementOf(layer, entity.zone.origin, view.frameIn(context).camera),
      );
    } else if (this.#picture) drawExactly(this.object, () => this.#shift);
  }

  place(parent: GameObjects.Layer, depth: number, shift: Displacement): void {
    const { object } = this;
    this.#shift = shift;
    if (object.isDestroyed) return;
    if (object.displayList !== parent) parent.add(object);
    // Setting a depth has Phaser sort the whole layer again.
    if (object.depth !== depth) object.depth = depth;
    if (this.isTheGames) return;
    object.x = this.#entity.x;
    object.y = this.#entity.y;
  }

  strikePose(timeMs: number): void {
    if (!this.object.isDestroyed) this.#picture?.strikePose(timeMs);
  }

  hide(): void {
    if (this.object.displayList) this.object.removeFromDisplayList();
  }

  destroy(): void {
    this.object.destroy();
  }
}
