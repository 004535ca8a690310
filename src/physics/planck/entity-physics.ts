import { translateArea } from '../../base/area.ts';
import { usageError } from '../../base/errors.ts';
import { type Entity, Hitbox, hitboxOf, solidShapesOf } from '../../core.ts';
import { Body } from './body.ts';
import { objectCollider } from './collider.ts';
import { MovingBody } from './moving-body.ts';
import type { Space } from './space.ts';
import type { Spaces } from './spaces.ts';

/** All that an entity's solid shapes were made from. */
type ShapesBasis = Pick<Entity, 'x' | 'y' | 'look'> & { readonly solid: unknown };

/** What one entity is in the physics: a body if it has `Body`, else its solid shapes, if any. */
export class EntityPhysics {
  readonly entity: Entity;
  moving: MovingBody | undefined;
  readonly #spaces: Spaces;
  #space: Space;
  #basis: ShapesBasis | undefined;
  #removals: (() => void)[] = [];
  #wasHitboxSound = true;

  constructor(entity: Entity, spaces: Spaces) {
    this.entity = entity;
    this.#spaces = spaces;
    this.#space = spaces.take(entity.zone.space);
  }

  /** Catches up with whatever the game has done to the entity. */
  follow(): void {
    try {
      this.#follow();
    } catch (error) {
      this.entity.world.report(error);
    }
  }

  /** Catches up between steps, so that what the game then does to the body comes after its changes. */
  updateBody(): void {
    const { entity } = this;
    if (this.#space.isBusy || !entity.has(Body)) return;
    try {
      this.#followSpace();
      this.#takeBody().push();
    } catch (error) {
      entity.world.report(error);
    }
  }

  /** A `Hitbox` that cannot be used is reported once, and left out so that the others still work. */
  isTouchable(): boolean {
    const { entity } = this;
    if (entity.state !== 'attached') return false;
    if (!entity.has(Hitbox)) return this.moving !== undefined;
    const { x, y, width, height } = hitboxOf(entity);
    const { layers, meets } = entity.get(Hitbox);
    const hasLists = Array.isArray(layers) && Array.isArray(meets ?? []);
    const isSound = hasLists && Number.isFinite(x + y + width + height);
    if (!isSound && this.#wasHitboxSound) {
      const need = 'a whole box, and lists for layers and meets';
      entity.world.report(usageError(`the Hitbox of entity "${entity.id}" needs ${need}`));
    }
    this.#wasHitboxSound = isSound;
    return isSound;
  }

  dispose(): void {
    this.#dropBody();
    this.#dropSolids();
    this.#spaces.release(this.#space);
  }

  #follow(): void {
    this.#followSpace();
    if (this.entity.has(Body)) {
      this.#takeBody().prepare();
    } else {
      this.#dropBody();
      this.#followSolids();
    }
  }

  #followSpace(): void {
    const name = this.entity.zone.space;
    if (name === this.#space.name) return;
    const space = this.#spaces.take(name);
    this.dispose();
    this.#space = space;
  }

  #takeBody(): MovingBody {
    if (this.#basis) this.#dropSolids();
    this.moving ??= new MovingBody(this.entity, this.#space);
    return this.moving;
  }

  #followSolids(): void {
    const { entity } = this;
    const { x, y, look } = entity;
    const { solid } = entity.props;
    const basis = this.#basis;
    if (basis?.x === x && basis.y === y && basis.look === look && basis.solid === solid) return;
    this.#dropSolids();
    this.#basis = { x, y, look, solid };
    this.#removals = solidShapesOf(entity).map((shape) =>
      this.#space.addSolid(translateArea(shape, entity), objectCollider(entity)),
    );
  }

  #dropBody(): void {
    this.moving?.dispose();
    this.moving = undefined;
  }

  #dropSolids(): void {
    for (const remove of this.#removals.splice(0)) remove();
    this.#basis = undefined;
  }
}
