import { Cameras } from 'phaser';
import type { Point } from '../../base/geometry.ts';
import type { Scope } from '../../base/scope.ts';
import type { Entity, Observer } from '../../core.ts';
import { CameraTie } from './camera-tie.ts';
import { EntityTie } from './entity-tie.ts';
import { steppedPlaceOf, type Target } from './follow.ts';
import { hasEnded, listen } from './lifecycle.ts';
import type { PlacedObject } from './phaser-view.ts';

/** The game objects and cameras that move together with the world's entities and observers. */
export class Ties {
  /** The length of the scene's present frame. */
  frameMs = 0;
  readonly #entities = new Map<Entity, EntityTie>();
  readonly #byObject = new WeakMap<object, Entity>();
  readonly #cameras = new Set<CameraTie>();

  objectOf(entity: Entity): PlacedObject | undefined {
    return this.#entities.get(entity)?.object;
  }

  entityOf(object: object): Entity | undefined {
    return this.#byObject.get(object);
  }

  tie(entity: Entity, object: PlacedObject): void {
    this.#entities.set(entity, new EntityTie(entity, object));
    this.#byObject.set(object, entity);
  }

  untie(entity: Entity): void {
    this.#entities.delete(entity);
  }

  noteTripOf({ player }: Observer): void {
    const tie = player && this.#entities.get(player);
    if (tie) tie.isJumping = true;
  }

  /** The observer goes when the camera does. */
  tieCamera(camera: Cameras.Scene2D.Camera, observer: Observer, scope: Scope): void {
    const tie = new CameraTie(camera, observer, (target) => this.#nextPlaceOf(target));
    this.#cameras.add(tie);
    listen(scope, camera, Cameras.Scene2D.Events.DESTROY, () => {
      this.#cameras.delete(tie);
      // At a shutdown cameras go first, and the last save must still have the observer.
      if (!hasEnded(camera.scene)) observer.dispose();
    });
  }

  afterArcadeStep(): void {
    for (const [entity, tie] of this.#entities) {
      tie.hasStepped = true;
      // An object goes only in the world's next update, and a slow frame has more steps before that.
      if (entity.state === 'destroyed') tie.pause();
    }
  }

  update(space: string | undefined): void {
    for (const [entity, tie] of this.#entities) {
      if (entity.state === 'unloaded' || entity.state === 'destroyed') {
        tie.pause();
        this.untie(entity);
      } else tie.update(space, this.frameMs);
    }
    for (const tie of this.#cameras) tie.update();
  }

  beforeWorld(): void {
    for (const tie of this.#cameras) tie.beforeWorld();
  }

  #nextPlaceOf(target: Target): Point {
    const entity = this.entityOf(target);
    const tie = entity && this.#entities.get(entity);
    // A camera stays on an object that has been replaced, wherever its entity goes.
    const willFollow = tie?.object === target && tie.isEntityAhead;
    return entity && willFollow ? entity : steppedPlaceOf(target);
  }
}
