import type { GameObjects, Physics } from 'phaser';
import type { Area } from '../../base/area.ts';
import { type Box, inflate, type Point } from '../../base/geometry.ts';
import { type Axis, clearPartOf, freed, travel } from './sweep.ts';

export type Body = Physics.Arcade.Body;
type Vector = Body['prev'];
export type ShapesIn = (box: Box, object: GameObjects.GameObject) => readonly Area[];
type Side = 'left' | 'right' | 'up' | 'down';

const SIDES = { x: ['left', 'right'], y: ['up', 'down'] } as const;
/** Above rounding errors. With no fall at all, a body would not be `touching.down` on a jump pad. */
const LEAST_FALL = 1e-6;

/** Under direct control Arcade counts a move from `autoFrame`, which Phaser's types leave out. */
export function startOf(body: Body): Vector {
  return body.directControl ? (body as Body & { autoFrame: Vector }).autoFrame : body.prev;
}

/** Makes a body's move `from` a point again, as far as the shapes let it. Returns the sides that hit. */
export function retrace(body: Body, from: Vector, reach: number, shapesIn: ShapesIn): Side[] {
  const { width, height } = body;
  const start = { x: from.x, y: from.y, width, height };
  const shapes = shapesIn(inflate(pathOf(body, from), reach), body.gameObject);
  if (shapes.length === 0) return [];

  const box = pushedOut(body, start, freed(start, shapes, reach));
  // Or a second run would push it out as far again.
  from.set(box.x, box.y);
  body.prev.copy(from);
  // Shapes that a body overlaps do not stop it, so one that has no room would fall through the floor.
  const part = { ...clearPartOf(box, shapes) };
  const hits: Side[] = [];
  function goAlong(axis: Axis, wanted: number): number {
    const side = sideAhead(axis, wanted);
    const gone = body.checkCollision[side] ? travel(part, axis, wanted, shapes) : wanted;
    if (gone !== wanted) {
      body.blocked.none = false;
      body.blocked[side] = true;
      hits.push(side);
    }
    return gone;
  }
  // Not a loop over the axes, since `body[axis]` is slow.
  const goneX = goAlong('x', body.x - start.x);
  part.x += goneX;
  const goneY = goAlong('y', body.y - start.y);
  body.position.set(box.x + goneX, box.y + goneY);
  body.updateCenter();
  return hits;
}

/** The box around a body's way from a point. `union` would make arrays for every body in every step. */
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

function sideAhead(axis: Axis, direction: number): Side {
  return SIDES[axis][direction < 0 ? 0 : 1];
}

/** Unless another collider has turned the body round already. `0 -` leaves no -0 in a velocity. */
export function rebound(body: Body, side: Side): void {
  const { velocity, bounce } = body;
  const axis = side === 'left' || side === 'right' ? 'x' : 'y';
  const isGoingIn = velocity[axis] !== 0 && sideAhead(axis, velocity[axis]) === side;
  if (isGoingIn) velocity[axis] = 0 - velocity[axis] * bounce[axis];
  if (axis === 'y') shortenFall(body);
}

/**
 * Arcade parts no two bodies of the same `deltaY()`, as a crate on the ground and its rider would be.
 * So that becomes the way that the body has really gone. Phaser has no setter for it.
 */
function shortenFall(body: Body): void {
  const gone = Math.max(Math.abs(body.y - body.prev.y), LEAST_FALL);
  (body as Body & { _dy: number })._dy = Math.sign(body.deltaY()) * gone;
}
