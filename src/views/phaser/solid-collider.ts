import { GameObjects, Physics, Utils } from 'phaser';
import type { Area } from '../../base/area.ts';
import { type Box, inflate, type Point } from '../../base/geometry.ts';
import type { Colliding, OnCollide } from './phaser-view.ts';
import { type Axis, clearPartOf, freed, travel } from './sweep.ts';

type Body = Physics.Arcade.Body;
type ShapesIn = (box: Box, object: GameObjects.GameObject) => readonly Area[];

/** A move of a body's within a step. */
interface Move {
  startOf(body: Body): Point;
  readonly rebounds: boolean;
}

const OWN_MOVE: Move = {
  startOf: (body) =>
    body.directControl ? { x: body.x - body.deltaX(), y: body.y - body.deltaY() } : body.prev,
  rebounds: true,
};

const PUSH: Move = {
  startOf: (body) => body.prev,
  // By its velocity it is `blocked` in the next step, and so stops what pushes it.
  rebounds: false,
};

/** Where a body's own move left it, and whether a shape cut that short. */
interface Arrival extends Point {
  readonly body: Body;
  readonly isStopped: boolean;
}

/** Nothing tells Arcade's pushes from a callback's teleports, but that those are longer. */
const LONGEST_PUSH = 64;
const { WORLD_STEP } = Physics.Arcade.Events;
const SIDES = { x: ['left', 'right'], y: ['up', 'down'] } as const;

/**
 * A collider like any other of Arcade's, run at each of its steps, between objects and solid shapes.
 * It runs before Arcade's own, which let a body sink through one that is not yet `blocked`, and again
 * after them for the bodies that they have pushed.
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
    for (const object of membersOf(objects)) {
      const { body } = object;
      if (!canBeStopped(body)) continue;
      const isStopped = retrace(body, OWN_MOVE, physics.TILE_BIAS, shapesIn);
      if (isStopped) onCollide?.(object);
      arrived.push({ body, x: body.x, y: body.y, isStopped });
    }
    return arrived;
  }

  function stopPush(arrival: Arrival): void {
    const { body } = arrival;
    if (!wasPushed(arrival) || !canBeStopped(body) || !collider.active || signal.aborted) return;
    const isStopped = retrace(body, PUSH, physics.TILE_BIAS, shapesIn);
    if (isStopped && !arrival.isStopped) onCollide?.(body.gameObject);
  }

  /** Nothing tells a collider that the game has removed it, but that a step goes by without it. */
  function afterOthers(): void {
    isInPlace = arrivals !== undefined;
    if (!isInPlace) physics.off(WORLD_STEP, afterOthers);
    arrivals?.forEach(stopPush);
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

/** Makes a body's last move again, as far as the shapes let it. Returns whether any stopped it. */
function retrace(body: Body, move: Move, reach: number, shapesIn: ShapesIn): boolean {
  const from = move.startOf(body);
  const { width, height } = body;
  const start = { x: from.x, y: from.y, width, height };
  const shapes = shapesIn(inflate(pathOf(body, from), reach), body.gameObject);
  if (shapes.length === 0) return false;

  const box = pushedOut(body, start, freed(start, shapes, reach));
  // Or a second run would push it out as far again.
  body.prev.set(box.x, box.y);
  // Shapes that a body overlaps do not stop it, so one that has no room would fall through the floor.
  const part = { ...clearPartOf(box, shapes) };
  let isStopped = false;
  for (const axis of ['x', 'y'] as const) {
    const wanted = body[axis] - start[axis];
    const side = sideAhead(axis, wanted);
    const gone = body.checkCollision[side] ? travel(part, axis, wanted, shapes) : wanted;
    box[axis] += gone;
    part[axis] += gone;
    if (gone === wanted) continue;
    body.blocked.none = false;
    body.blocked[side] = true;
    if (move.rebounds) rebound(body, axis, wanted);
    isStopped = true;
  }
  body.position.set(box.x, box.y);
  body.updateCenter();
  return isStopped;
}

/** The box around a body's way from a point. */
function pathOf({ x, y, width, height }: Body, from: Point): Box {
  return {
    x: Math.min(x, from.x),
    y: Math.min(y, from.y),
    width: width + Math.abs(x - from.x),
    height: height + Math.abs(y - from.y),
  };
}

/**
 * How far a body goes from `start` to a `clear` place. One with a side switched off may be in a shape
 * on purpose, so it is only pushed back from what it moves into with a side that is on.
 */
function pushedOut(body: Body, start: Box, clear: Box) {
  const { checkCollision } = body;
  const { left, right, up, down } = checkCollision;
  const box = { ...clear };
  if (left && right && up && down) return box;
  for (const axis of ['x', 'y'] as const) {
    const wanted = body[axis] - start[axis];
    const isPushedBack = wanted * (clear[axis] - start[axis]) < 0;
    if (!isPushedBack || !checkCollision[sideAhead(axis, wanted)]) box[axis] = start[axis];
  }
  return box;
}

function sideAhead(axis: Axis, direction: number) {
  return SIDES[axis][direction < 0 ? 0 : 1];
}

/** Unless another collider has turned the body round already. `0 -` leaves no -0 in a velocity. */
function rebound({ velocity, bounce }: Body, axis: Axis, direction: number): void {
  if (velocity[axis] * direction > 0) velocity[axis] = 0 - velocity[axis] * bounce[axis];
}
