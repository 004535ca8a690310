import { Math as Maths, Physics } from 'phaser';
import { overlaps, type Point } from '../../base/geometry.ts';
import { isExact, Nudges } from '../../base/nudges.ts';
import { lacksSolidAhead } from '../../content/solid-ahead.ts';
import type { Entity } from '../../core.ts';
import { isInShownSpace } from '../shared/shown-space.ts';
import type { PlacedObject } from './phaser-view.ts';
import { startOf } from './retrace.ts';

/** What a pause switches things off with. It is not `false`, so that the game's own `false` shows. */
const PAUSED: unknown = 0;

/** Keeps an entity and a game object together, whichever of them the game moves. */
export class EntityTie {
  /** Whether the object is being put in place, at first or by a trip, which no wall must stop. */
  isJumping = true;
  /** Whether Arcade has taken a step since the last update. */
  hasStepped = false;
  readonly object: PlacedObject;
  readonly #entity: Entity;
  readonly #nudges = new Nudges();
  #x: number;
  #y: number;
  #isPaused = false;

  constructor(entity: Entity, object: PlacedObject) {
    this.object = object;
    this.#entity = entity;
    this.#x = entity.x;
    this.#y = entity.y;
    this.#moveObject();
  }

  /** Whether the entity has moved, and the object has yet to follow. */
  get isEntityAhead(): boolean {
    if (this.object.isDestroyed) return false;
    return this.#entity.x !== this.#x || this.#entity.y !== this.#y;
  }

  /** `space` is the one on show. An entity in any other is out of the scene's reach. */
  update(space: string | undefined, frameMs: number): void {
    const { state, zone } = this.#entity;
    if (this.object.isDestroyed) return;
    this.#follow();
    if (this.isJumping) this.#land();
    const isInReach = state === 'attached' && isInShownSpace(zone, space);
    if (isInReach && !lacksGround(this.#entity) && !this.#waitsForSolid(frameMs)) this.#resume();
    else this.pause();
  }

  /** Where both have moved the entity leads, since that is a trip or a move that the game meant. */
  #follow(): void {
    const { object } = this;
    const entity = this.#entity;
    if (this.isEntityAhead) {
      if (!this.isJumping) this.#keepBodysMove();
      this.#moveObject();
    } else if (object.x !== this.#x || object.y !== this.#y) {
      entity.moveTo(object.x, object.y);
    }
    this.#x = entity.x;
    this.#y = entity.y;
    this.hasStepped = false;
  }

  /**
   * The game nudged the entity from where it was before Arcade's steps. Without their move, a body that
   * is clamped or blown along in each frame would neither walk nor fall.
   */
  #keepBodysMove(): void {
    const { body } = this.object;
    if (!(body instanceof Physics.Arcade.Body) || !body.enable || !body.moves) return;
    const entity = this.#entity;
    const nudge = { x: entity.x - this.#x, y: entity.y - this.#y };
    const isNudge = this.#nudges.note(nudge, body, entity.world.timeMs);
    if (!isNudge || !this.hasStepped) return;
    const move = { x: body.deltaXFinal(), y: body.deltaYFinal() };
    for (const axis of ['x', 'y'] as const) {
      if (isExact(nudge[axis], move[axis], body.velocity[axis])) move[axis] = 0;
    }
    entity.moveTo(entity.x + move.x, entity.y + move.y);
  }

  #moveObject(): void {
    const { object } = this;
    const { body } = object;
    const { x, y } = this.#entity;
    // Its reset() throws for a Container, and misplaces the body of a turned object.
    if (body instanceof Physics.Arcade.StaticBody && body.world) {
      body.x += x - object.x;
      body.y += y - object.y;
      body.updateCenter();
    }
    object.x = x;
    object.y = y;
  }

  /** A body under direct control would take the jump for a move, and be swept along it. */
  #land(): void {
    const { body } = this.object;
    this.isJumping = false;
    if (!(body instanceof Physics.Arcade.Body) || !body.directControl) return;
    body.updateFromGameObject();
    startOf(body).copy(body.position);
  }

  /** Arcade takes all of a frame's steps before the entity hears of them. */
  #waitsForSolid(frameMs: number): boolean {
    const { body } = this.object;
    // A body that is destroyed stays on its object, without a world.
    if (!(body instanceof Physics.Arcade.Body) || !body.moves || !body.world) return false;
    body.updateFromGameObject();
    const { x, y, width, height, world } = body;
    // Time left over from earlier frames can make one step more.
    const seconds = frameMs / 1000 / world.timeScale + 1 / world.fps;
    const gravity = body.allowGravity
      ? world.gravity.clone().add(body.gravity)
      : Maths.Vector2.ZERO;
    const lastVelocity = gravity.clone().add(body.acceleration).scale(seconds).add(body.velocity);
    const move = lastVelocity.scale(seconds);
    const waits = lacksSolidAhead(this.#entity, { box: { x, y, width, height }, gravity, move });
    if (waits) letTurn(body, gravity);
    return waits;
  }

  /** A paused body would fall through ground that is not attached. */
  pause(): void {
    const { body, input } = this.object;
    if (body && 'enable' in body && body.enable) Object.assign(body, { enable: PAUSED });
    if (input?.enabled) Object.assign(input, { enabled: PAUSED });
    this.#isPaused = true;
  }

  /** What the game has switched off meanwhile stays off. */
  #resume(): void {
    if (!this.#isPaused) return;
    const { body, input } = this.object;
    if (body && 'enable' in body && body.enable === PAUSED) body.enable = true;
    if (input && input.enabled === PAUSED) input.enabled = true;
    this.#isPaused = false;
  }
}

/** Arcade accelerates no body that is off, so one that is steered away loses its speed, as at a wall. */
function letTurn({ acceleration, velocity }: Physics.Arcade.Body, gravity: Point): void {
  if (acceleration.length() === 0) return;
  for (const axis of ['x', 'y'] as const) {
    if (gravity[axis] === 0 && acceleration[axis] * velocity[axis] <= 0) velocity[axis] = 0;
  }
}

/** An entity is attached on a page that has not loaded, and one that outlives zones with no zone at all. */
function lacksGround(entity: Entity): boolean {
  const { world, zone } = entity;
  if (zone.state === 'unloaded') return !zone.error;
  // In sight it goes on, since under rooms() only its moving on takes the camera into the zone.
  if (zone.state === 'loaded') return !isInSight(entity);
  if (!zone.content?.pages) return false;
  // At its feet, but within its own zone, since a neighbour need not be attached.
  const [{ x, y, width, height }, within] = [entity.bounds, zone.bounds];
  return !world.isReady({
    x: Maths.Clamp(x + width / 2, within.x, within.x + within.width - 1),
    y: Maths.Clamp(y + height, within.y, within.y + within.height - 1),
    space: zone.space,
  });
}

function isInSight({ world, zone, bounds }: Entity): boolean {
  return [...world.observers].some(
    (observer) =>
      !observer.isWithdrawn && observer.space === zone.space && overlaps(observer, bounds),
  );
}
