import {
  type Collider,
  type RigidBody,
  RigidBodyType,
  type Vector,
} from '@dimforge/rapier3d-compat';
import { type Box, distanceTo, inflate, touches } from '../../base/geometry.ts';
import { type Hulls, type Spans, spansOf } from './collider-spans.ts';

/** For what gravity and contacts add within a step. */
export const MARGIN = 0.1;
/** A body that is nearer to a zone may be resting on it. */
const CLEARANCE = 0.01;

export interface Swept {
  readonly body: RigidBody;
  readonly sweep: Box;
}

export function movesByPosition(body: RigidBody): boolean {
  return body.bodyType() === RigidBodyType.KinematicPositionBased;
}

export function isSame(a: Vector, b: Vector): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}

/** Where the next step takes a body, if nothing stops it. */
export function destinationOf(body: RigidBody, seconds: number): Vector {
  if (movesByPosition(body)) return body.nextTranslation();
  const from = body.translation();
  const { x, y, z } = body.linvel();
  return { x: from.x + x * seconds, y: from.y + y * seconds, z: from.z + z * seconds };
}

/** All that a body may touch where the next step takes it, and on the way. */
export function sweepOf(body: RigidBody, seconds: number, hulls: Hulls): Box {
  const from = body.translation();
  const to = destinationOf(body, seconds);
  const spans = solidCollidersOf(body).map((collider) => spansOf(collider, body, hulls));
  const x = sweepAlong('x', spans, from, to);
  const y = sweepAlong('y', spans, from, to);
  const z = sweepAlong('z', spans, from, to);
  return { x: x.start, y: y.start, z: z.start, width: x.length, height: y.length, depth: z.length };
}

function sweepAlong(axis: keyof Vector, colliders: readonly Spans[], from: Vector, to: Vector) {
  let least = from[axis];
  let most = from[axis];
  for (const spans of colliders) {
    least = Math.min(least, spans[axis].least);
    most = Math.max(most, spans[axis].most);
  }
  const move = to[axis] - from[axis];
  const start = least + Math.min(0, move) - MARGIN;
  const end = most + Math.max(0, move) + MARGIN;
  return { start, length: end - start };
}

/** Whether a body is beside a box, and its next move takes it further off. */
export function isLeaving({ body, sweep }: Swept, seconds: number, box: Box): boolean {
  if (body.isDynamic() && touches(inflate(sweep, CLEARANCE - MARGIN), box)) return false;
  const distance = distanceTo(box, body.translation());
  return distance > 0 && distanceTo(box, destinationOf(body, seconds)) > distance;
}

function solidCollidersOf(body: RigidBody): Collider[] {
  const all = Array.from({ length: body.numColliders() }, (_, index) => body.collider(index));
  return all.filter((collider) => !collider.isSensor());
}
