import { type Collider, type RigidBody, RigidBodyType } from '@dimforge/rapier3d-compat';
import { type Box, distanceTo } from '../../base/geometry.ts';
import type { Point } from '../../core.ts';
import { type Hulls, spansOf } from './collider-spans.ts';

/** For what gravity and contacts add within a step. */
export const MARGIN = 0.1;

export interface Swept {
  readonly body: RigidBody;
  readonly sweep: Box;
}

export function movesByPosition(body: RigidBody): boolean {
  return body.bodyType() === RigidBodyType.KinematicPositionBased;
}

/** Where the next step takes a body, if nothing stops it. */
export function destinationOf(body: RigidBody, seconds: number): Point {
  if (movesByPosition(body)) return body.nextTranslation();
  const from = body.translation();
  const { x, y, z } = body.linvel();
  return { x: from.x + x * seconds, y: from.y + y * seconds, z: from.z + z * seconds };
}

/** All that a body may touch where the next step takes it, and on the way. */
export function sweepOf(body: RigidBody, seconds: number, hulls: Hulls): Box {
  const from = body.translation();
  const to = destinationOf(body, seconds);
  const colliders = solidCollidersOf(body).map((collider) => spansOf(collider, body, hulls));
  const sweepAlong = (axis: number, start: number, end = start) => {
    let [least, most] = [start, start];
    for (const spans of colliders) {
      least = Math.min(least, spans[axis]?.least ?? start);
      most = Math.max(most, spans[axis]?.most ?? start);
    }
    const length = most - least + Math.abs(end - start) + 2 * MARGIN;
    return [least + Math.min(0, end - start) - MARGIN, length] as const;
  };
  const [x, width] = sweepAlong(0, from.x, to.x);
  const [y, height] = sweepAlong(1, from.y, to.y);
  const [z, depth] = sweepAlong(2, from.z, to.z);
  return { x, y, z, width, height, depth };
}

/** Whether a kinematic body is beside a box, and its next move takes it further off. */
export function isLeaving(body: RigidBody, seconds: number, box: Box): boolean {
  if (!body.isKinematic()) return false;
  const distance = distanceTo(box, body.translation());
  return distance > 0 && distanceTo(box, destinationOf(body, seconds)) > distance;
}

function solidCollidersOf(body: RigidBody): Collider[] {
  const all = Array.from({ length: body.numColliders() }, (_, index) => body.collider(index));
  return all.filter((collider) => !collider.isSensor());
}
