import type { Body as PlanckBody } from 'planck';
import { offset, translate, union } from '../../base/geometry.ts';
import { Nudges } from '../../base/nudges.ts';
import type { Box, Entity, Point } from '../../core.ts';
import { Body, type BodyData } from './body.ts';
import { BodyFixture } from './body-fixture.ts';
import { bodyFault } from './body-settings.ts';
import { type Course, nudged, standingAt } from './course.ts';
import { isRigged } from './rigs.ts';
import type { Space } from './space.ts';
import { usualBoxOf } from './usual-box.ts';
import { motionOf, mustWait } from './waiting.ts';

/** A body that another plugin moves is not pushed off its course, and has none of its own. */
const DRIVEN = { kinematic: true, vx: 0, vy: 0 };

/** Keeps an entity and its planck body in step, whichever of them was changed. */
export class MovingBody {
  readonly body: PlanckBody;
  readonly #entity: Entity;
  readonly #space: Space;
  readonly #fixture: BodyFixture;
  readonly #nudges = new Nudges();
  #usual: { readonly look: Entity['look']; readonly box: Box } | undefined;
  /** What the entity was last given, by which a change of the game's is known. */
  #shown: Point;
  #velocity: Point = { x: 0, y: 0 };
  #course: Course;

  constructor(entity: Entity, space: Space) {
    this.#entity = entity;
    this.#space = space;
    this.#shown = { x: entity.x, y: entity.y };
    this.#course = standingAt(entity);
    const position = space.toMetres(entity);
    this.body = space.world.createBody({ position, fixedRotation: true, active: false });
    this.#fixture = new BodyFixture(this.body, entity, space);
  }

  /** Before each step. Throws as `push` does. */
  prepare(): void {
    this.#course = standingAt(this.#course.to);
    this.push();
    if (!this.#fixture.exists) return;
    this.#pauseOrResume(translate(this.#entity.get(Body).box ?? this.#usualBox, this.#entity));
  }

  /** Gives the body what the game has changed. Throws, once, for a `Body` that cannot be made. */
  push(): void {
    const { vx, vy, ...settings } = this.#data;
    const box = settings.box ?? this.#usualBox;
    if (this.#wasMoved) this.#pushMove();
    this.#fixture.follow({ ...settings, box });
    this.#pushVelocity(vx, vy);
    // No step visits an entity that is paused with its zone, but each impulse comes by `bodyOf`.
    const isPaused = this.#entity.state !== 'attached' && !this.body.isActive();
    if (isPaused) this.#space.pauses.pushes.limit(this.body);
  }

  #pushMove(): void {
    const { vx, vy, box } = this.#data;
    const { x, y, world } = this.#entity;
    const [shown, wanted] = [this.#shown, { x, y }];
    const isNudge = this.#nudges.note(offset(shown, wanted), box ?? this.#usualBox, world.timeMs);
    this.#course = isNudge
      ? nudged(this.#course, { shown, wanted, velocity: { x: vx, y: vy } })
      : standingAt(wanted);
    this.#shown = wanted;
    this.body.setTransform(this.#space.toMetres(this.#course.to), this.body.getAngle());
  }

  #pushVelocity(vx: number, vy: number): void {
    const { body } = this;
    if (body.isStatic() || (vx === this.#velocity.x && vy === this.#velocity.y)) return;
    if (!Number.isFinite(vx) || !Number.isFinite(vy)) {
      Object.assign(this.#entity.get(Body), { vx: this.#velocity.x, vy: this.#velocity.y });
      throw bodyFault(this.#entity, `a finite velocity, not (${vx}, ${vy})`);
    }
    // An axis that the game has left alone keeps what an impulse has given it since the last step.
    const { pixelsPerMetre, pauses } = this.#space;
    const changed: { x?: number; y?: number } = {};
    if (vx !== this.#velocity.x) changed.x = vx / pixelsPerMetre;
    if (vy !== this.#velocity.y) changed.y = vy / pixelsPerMetre;
    const present = body.getLinearVelocity();
    body.setLinearVelocity({ x: changed.x ?? present.x, y: changed.y ?? present.y });
    pauses.pushes.allow(body, changed);
    this.#velocity = { x: vx, y: vy };
  }

  /** Gives the entity what a step has made of the body. */
  pull(): void {
    if (!this.body.isActive() || this.#entity.isDriven) return;
    const { pixelsPerMetre } = this.#space;
    const position = this.body.getPosition();
    const before = this.#space.toMetres(this.#course.to);
    // Metres and back is not exact, and an entity at rest must not become a change to save.
    if (position.x !== before.x || position.y !== before.y) {
      const to = { x: position.x * pixelsPerMetre, y: position.y * pixelsPerMetre };
      this.#course = { from: this.#course.from, to };
    }
    const { x, y } = this.body.getLinearVelocity();
    const [data, pushed] = [this.#entity.get(Body), this.#velocity];
    // Adding 0 spares the game a velocity of -0.
    this.#velocity = { x: x * pixelsPerMetre + 0, y: y * pixelsPerMetre + 0 };
    // A listener of planck's own may have set either during the step.
    if (data.vx === pushed.x) data.vx = this.#velocity.x;
    if (data.vy === pushed.y) data.vy = this.#velocity.y;
    this.#show(1);
  }

  /** Ends an update, which may have had no step to take in a move of the game's. */
  interpolate(share: number): void {
    if (this.#wasMoved && this.#entity.has(Body)) this.#pushMove();
    this.#show(share);
  }

  /** Puts the entity at a share of the way through the last step, unless the game has moved it since. */
  #show(share: number): void {
    if (this.#wasMoved || this.#entity.state !== 'attached') return;
    const { from, to } = this.#course;
    const x = to.x + (from.x - to.x) * (1 - share);
    const y = to.y + (from.y - to.y) * (1 - share);
    if (x === this.#shown.x && y === this.#shown.y) return;
    this.#shown = { x, y };
    this.#entity.moveTo(x, y);
  }

  dispose(): void {
    this.#space.world.destroyBody(this.body);
  }

  get #data(): BodyData {
    const data = this.#entity.get(Body);
    return this.#entity.isDriven ? { ...data, ...DRIVEN } : data;
  }

  get #usualBox(): Box {
    const { look } = this.#entity;
    if (this.#usual?.look !== look) this.#usual = { look, box: usualBoxOf(this.#entity) };
    return this.#usual.box;
  }

  get #wasMoved(): boolean {
    return this.#entity.x !== this.#shown.x || this.#entity.y !== this.#shown.y;
  }

  #pauseOrResume(box: Box): void {
    const entity = this.#entity;
    const { body } = this;
    const { pauses } = this.#space;
    const motion = motionOf(body, union([entity.bounds, box]), this.#space);
    const waits = entity.state !== 'attached' || (!isRigged(body) && mustWait(entity, motion));
    if (waits) pauses.pause(body, box);
    else pauses.resume(body, box, motion.gravity);
  }
}
