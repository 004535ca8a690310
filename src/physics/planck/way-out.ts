// Where a body that is inside what is solid can go, in metres.
import { type Body, type Fixture, Vec2 } from 'planck';
import { areaOverlaps, polygonArea } from '../../base/area.ts';
import { boxAt, centreOf, cornersOf, inflate, translate, union } from '../../base/geometry.ts';
import type { Box, Point } from '../../core.ts';
import { canCollide, colliderOf, colliders, FOREIGN } from './collider.ts';
import { facesOf } from './faces.ts';

/** A body at rest is about this far inside what it stands on. */
const SLACK = 0.02;
const FURTHEST = 8;
/** Of two places that are as near, the upper one comes first. */
const WAYS = [new Vec2(0, -1), new Vec2(-1, 0), new Vec2(1, 0), new Vec2(0, 1)];

/** The moves that free a body at `box`, the shortest first. */
export function waysOut(body: Body, box: Box): Point[] {
  const core = inflate(box, -SLACK);
  const moves = WAYS.flatMap((way) => moveAlong(way, body, core) ?? []);
  return moves.sort((a, b) => Vec2.lengthOf(a) - Vec2.lengthOf(b));
}

/** Whether the middle of a body at `box` is in what is solid. If not, it is only squeezed. */
export function isBuried(body: Body, box: Box): boolean {
  const piece = pieceIn(body, middleOf(box));
  return piece !== undefined && !isLetThrough(body, piece);
}

/** The game has switched their contact off, as for a one-way platform. */
function isLetThrough(body: Body, piece: Fixture): boolean {
  for (let edge = body.getContactList(); edge; edge = edge.next ?? null) {
    const { contact } = edge;
    const pair = [contact.getFixtureA(), contact.getFixtureB()];
    if (pair.includes(piece) && !contact.isEnabled()) return true;
  }
  return false;
}

/** One that is only squeezed does not go far, nor through the ceiling or the door that squeezes it. */
export function isInReach(move: Point, body: Body, box: Box): boolean {
  const middle = middleOf(box);
  const path = union([middle, translate(middle, move)]);
  return Vec2.lengthOf(move) <= box.width + box.height && !pieceIn(body, path);
}

function moveAlong(way: Point, body: Body, box: Box): Point | undefined {
  let distance = 0;
  while (distance <= FURTHEST) {
    const move = Vec2.mul(way, distance);
    const place = translate(box, move);
    const piece = pieceIn(body, place);
    if (!piece) return move;
    distance += distanceOut(piece, place, way) + SLACK / 2;
  }
  return undefined;
}

/** A box has left a convex piece once it is past one of its faces, or past all of it. */
function distanceOut(piece: Fixture, box: Box, way: Point): number {
  const faces = facesOf(piece);
  const axes = [way, ...faces.map(({ normal }) => normal)];
  const distances = axes
    .filter((axis) => Vec2.dot(axis, way) > 0)
    .map((axis) => {
      const front = Math.max(...faces.map(({ from }) => Vec2.dot(from, axis)));
      const back = Math.min(...cornersOf(box).map((corner) => Vec2.dot(corner, axis)));
      return Math.max(0, front - back) / Vec2.dot(axis, way);
    });
  return Math.min(...distances);
}

function middleOf(box: Box): Box {
  return inflate(boxAt(centreOf(box)), SLACK / 2);
}

/** Any one that would block a body at `box`. */
function pieceIn(body: Body, box: Box): Fixture | undefined {
  const mover = colliders.get(body) ?? FOREIGN;
  const upperBound = { x: box.x + box.width, y: box.y + box.height };
  let found: Fixture | undefined;
  body.getWorld().queryAABB({ lowerBound: box, upperBound }, (piece) => {
    const collider = colliderOf(piece);
    if (!collider.isSolid || !canCollide(collider, mover)) return true;
    if (areaOverlaps(polygonArea(facesOf(piece).map(({ from }) => from)), box)) found = piece;
    return !found;
  });
  return found;
}
