import { GameObjects, Physics, Utils } from 'phaser';
import type { Point } from '../../base/geometry.ts';
import type { Colliding, OnCollide } from './phaser-view.ts';
import { type Body, rebound, retrace, type ShapesIn, startOf } from './retrace.ts';

/** Where a body's own move left it, and whether a shape cut that short. */
interface Arrival extends Point {
  readonly body: Body;
  readonly isStopped: boolean;
}

/** Nothing tells Arcade's pushes from a callback's teleports, but that those are longer. */
const LONGEST_PUSH = 64;
const { WORLD_STEP } = Physics.Arcade.Events;

/**
 * A collider like any other of Arcade's, run at each of its steps, between objects and solid shapes.
 * It runs before Arcade's own, which let a body sink through one that is not yet `blocked`, and again
 * after them for the bodies that they have pushed. The callback waits until then.
 * It leaves once `signal` has aborted or its object or group is destroyed, which Arcade's own do not.
 */
export function solidCollider(
  physics: Physics.Arcade.World,
  objects: Colliding,
  shapesIn: ShapesIn,
  signal: AbortSignal,
  onCollide?: OnCollide,
): Physics.Arcade.Collider {
  const collider = physics.addCollider(objects, []);
  let isInPlace = false;
  /** Those of the present step, once the collider has run in it. */
  let arrivals: Arrival[] | undefined;

  function stopOwnMoves(): Arrival[] {
    const arrived: Arrival[] = [];
    for (const { body } of membersOf(objects)) {
      if (!canBeStopped(body)) continue;
      const hits = retrace(body, startOf(body), physics.TILE_BIAS, shapesIn);
      for (const side of hits) rebound(body, side);
      arrived.push({ body, x: body.x, y: body.y, isStopped: hits.length > 0 });
    }
    return arrived;
  }

  function finishStep(arrival: Arrival): void {
    const { body, isStopped } = arrival;
    if (!canBeStopped(body) || !collider.active || signal.aborted) return;
    // A push does not rebound: by its velocity the body is `blocked` next, and so stops what pushes it.
    const isPushStopped =
      wasPushed(arrival) && retrace(body, body.prev, physics.TILE_BIAS, shapesIn).length > 0;
    if (isStopped || isPushStopped) onCollide?.(body.gameObject);
  }

  /** Nothing tells a collider that the game has removed it, but that a step goes by without it. */
  function afterOthers(): void {
    isInPlace = arrivals !== undefined;
    if (!isInPlace) physics.off(WORLD_STEP, afterOthers);
    arrivals?.forEach(finishStep);
    arrivals = undefined;
  }

  collider.update = () => {
    const isDestroyed = !Array.isArray(objects) && !objects.scene;
    if (isDestroyed || signal.aborted) {
      physics.removeCollider(collider);
      return;
    }
    if (!isInPlace) {
      // To index 0. Those that it passes have run, so Arcade's loop misses none.
      Utils.Array.SendToBack(physics.colliders.getActive(), collider);
      physics.on(WORLD_STEP, afterOthers);
    }
    isInPlace = true;
    arrivals = stopOwnMoves();
  };
  return collider;
}

function membersOf(objects: Colliding): GameObjects.GameObject[] {
  if (Array.isArray(objects)) return objects.flatMap(membersOf);
  if (!objects.scene) return [];
  return objects instanceof GameObjects.Group ? objects.getChildren() : [objects];
}

function canBeStopped(body: unknown): body is Body {
  if (!(body instanceof Physics.Arcade.Body)) return false;
  return body.enable && body.moves && !body.checkCollision.none;
}

function wasPushed({ body, x, y }: Arrival): boolean {
  const { position, prev } = body;
  const hasStayed = position.x === x && position.y === y;
  // `body.reset()` takes `prev` along.
  if (hasStayed || position.equals(prev)) return false;
  return position.distance(prev) <= Math.hypot(body.deltaX(), body.deltaY()) + LONGEST_PUSH;
}
