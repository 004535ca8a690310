import {
  Circle,
  type Fixture,
  type Body as PlanckBody,
  Box as Rectangle,
  Settings,
  Vec2,
} from 'planck';
import { usageError } from '../../base/errors.ts';
import { centreOf, translate, union } from '../../base/geometry.ts';
import { copyData, sameData } from '../../base/plain-data.ts';
import type { Box, Entity, Point } from '../../core.ts';
import { Body, type BodyData } from './body.ts';
import { colliders } from './collider.ts';
import type { Space } from './space.ts';
import { usualBoxOf } from './usual-box.ts';
import { mustWait } from './waiting.ts';

type BodySettings = Omit<BodyData, 'vx' | 'vy'>;

/** A body that another plugin moves is not pushed off its course, and has none of its own. */
const DRIVEN = { kinematic: true, vx: 0, vy: 0 };

/** Keeps an entity and its planck body in step, whichever of them was changed. */
export class MovingBody {
  readonly body: PlanckBody;
  readonly #entity: Entity;
  readonly #space: Space;
  #fixture: Fixture | undefined;
  #settings: object | undefined;
  #usual: { readonly look: Entity['look']; readonly box: Box } | undefined;
  /** What the entity was last given, by which a change of the game's is known. */
  #shown: Point;
  #velocity: Point = { x: 0, y: 0 };
  /** Where it was before and after the last step, in pixels. */
  #from: Point;
  #to: Point;

  constructor(entity: Entity, space: Space) {
    this.#entity = entity;
    this.#space = space;
    this.#shown = this.#from = this.#to = { x: entity.x, y: entity.y };
    const position = space.toMetres(entity);
    this.body = space.world.createBody({ position, fixedRotation: true, active: false });
  }

  /** Gives the body what the game has changed. Throws, once, for a `Body` that cannot be made. */
  push(): void {
    const { body } = this;
    const data = this.#entity.get(Body);
    const { vx, vy, ...settings } = this.#entity.isDriven ? { ...data, ...DRIVEN } : data;
    settings.box ??= this.#usualBox;
    if (this.#wasMoved) {
      this.#shown = this.#to = { x: this.#entity.x, y: this.#entity.y };
      body.setTransform(this.#space.toMetres(this.#to), 0);
    }
    this.#from = this.#to;
    if (!sameData(settings, this.#settings)) {
      this.#settings = copyData(settings);
      this.#configure(settings, settings.box);
    }
    this.#pushVelocity(vx, vy);
    const isActive = this.#fixture !== undefined && this.#mayMove(settings.box);
    // The ground may have changed while it was paused.
    if (isActive && !body.isActive()) body.setAwake(true);
    body.setActive(isActive);
  }

  #pushVelocity(vx: number, vy: number): void {
    const { body } = this;
    if (body.isStatic() || (vx === this.#velocity.x && vy === this.#velocity.y)) return;
    if (!Number.isFinite(vx) || !Number.isFinite(vy)) {
      Object.assign(this.#entity.get(Body), { vx: this.#velocity.x, vy: this.#velocity.y });
      throw this.#fault(`a finite velocity, not (${vx}, ${vy})`);
    }
    // An axis that the game has left alone keeps what an impulse has given it since the last step.
    const present = body.getLinearVelocity();
    const wanted = this.#space.toMetres({ x: vx, y: vy });
    body.setLinearVelocity({
      x: vx === this.#velocity.x ? present.x : wanted.x,
      y: vy === this.#velocity.y ? present.y : wanted.y,
    });
    this.#velocity = { x: vx, y: vy };
  }

  /** Gives the entity what a step has made of the body. */
  pull(): void {
    if (!this.body.isActive() || this.#entity.isDriven) return;
    const { pixelsPerMetre } = this.#space;
    const position = this.body.getPosition();
    const before = this.#space.toMetres(this.#to);
    // Metres and back is not exact, and an entity at rest must not become a change to save.
    if (position.x !== before.x || position.y !== before.y) {
      this.#to = { x: position.x * pixelsPerMetre, y: position.y * pixelsPerMetre };
    }
    const { x, y } = this.body.getLinearVelocity();
    this.#velocity = { x: x * pixelsPerMetre + 0, y: y * pixelsPerMetre + 0 };
    Object.assign(this.#entity.get(Body), { vx: this.#velocity.x, vy: this.#velocity.y });
    this.show(1);
  }

  /** Puts the entity at a share of the way through the last step, unless the game has moved it since. */
  show(share: number): void {
    if (this.#wasMoved || this.#entity.state !== 'attached') return;
    const x = this.#to.x + (this.#from.x - this.#to.x) * (1 - share);
    const y = this.#to.y + (this.#from.y - this.#to.y) * (1 - share);
    if (x === this.#shown.x && y === this.#shown.y) return;
    this.#shown = { x, y };
    this.#entity.moveTo(x, y);
  }

  dispose(): void {
    this.#space.world.destroyBody(this.body);
  }

  get #usualBox(): Box {
    const { look } = this.#entity;
    if (this.#usual?.look !== look) this.#usual = { look, box: usualBoxOf(this.#entity) };
    return this.#usual.box;
  }

  get #wasMoved(): boolean {
    return this.#entity.x !== this.#shown.x || this.#entity.y !== this.#shown.y;
  }

  #mayMove(box: Box): boolean {
    const entity = this.#entity;
    if (entity.state !== 'attached') return false;
    const { body } = this;
    const { world, pixelsPerMetre, stepSeconds } = this.#space;
    return !mustWait(entity, {
      box: union([entity.bounds, translate(box, entity)]),
      gravity: Vec2.mul(world.getGravity(), body.isDynamic() ? body.getGravityScale() : 0),
      move: Vec2.mul(body.getLinearVelocity(), pixelsPerMetre * stepSeconds),
    });
  }

  #configure(data: BodySettings, box: Box): void {
    const { body } = this;
    const entity = this.#entity;
    const { mass, friction, bounce, damping, gravityScale, layers, meets } = data;
    if (this.#fixture) body.destroyFixture(this.#fixture);
    this.#fixture = undefined;
    body.setActive(false);
    this.#check(data, box);

    body.setType(data.kinematic ? 'kinematic' : 'dynamic');
    // planck takes the root of two frictions' product, and a solid's is 1.
    const surface = { friction: friction ** 2, restitution: bounce };
    this.#fixture = body.createFixture(this.#shapeOf(box, data.round), surface);
    colliders.set(this.#fixture, { entity, isSolid: false, layers, meets, isOn: () => true });
    body.setMassData({ mass, center: { x: 0, y: 0 }, I: 0 });
    body.setLinearDamping(damping);
    body.setGravityScale(gravityScale);
    body.setAwake(true);
  }

  /** Less the skin that planck puts around polygons, so that it stands flush and fits a gap of its size. */
  #shapeOf(box: Box, isRound: boolean) {
    const skin = Settings.polygonRadius;
    const half = this.#space.toMetres({ x: box.width / 2, y: box.height / 2 });
    const centre = this.#space.toMetres(centreOf(box));
    const less = (length: number, margin: number) => Math.max(length - margin, skin);
    if (isRound) return new Circle(centre, less(Math.min(half.x, half.y), skin));
    return new Rectangle(less(half.x, 2 * skin), less(half.y, 2 * skin), centre);
  }

  #check(
    { mass, friction, bounce, damping, gravityScale, layers, meets }: BodySettings,
    box: Box,
  ): void {
    const isBox = Number.isFinite(box.x + box.y + box.width + box.height);
    if (!isBox || box.width <= 0 || box.height <= 0) {
      throw this.#fault('a size: give the entity a width and a height, or the Body a whole box');
    }
    if (!(mass > 0)) throw this.#fault(`a mass above 0, not ${mass}`);
    for (const [name, value] of Object.entries({ mass, friction, bounce, damping, gravityScale })) {
      if (Number.isFinite(value) && (value >= 0 || name === 'gravityScale')) continue;
      throw this.#fault(`another ${name} than ${value}`);
    }
    if (![layers, meets ?? []].every(Array.isArray))
      throw this.#fault('lists for layers and meets');
  }

  #fault(need: string): Error {
    return usageError(`the Body of entity "${this.#entity.id}" needs ${need}`);
  }
}
