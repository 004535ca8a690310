import { type Collider, type RigidBody, RigidBodyType } from '@dimforge/rapier3d-compat';
import { type Box, boxAt, distanceTo, inflate, union } from '../../base/geometry.ts';
import type { Point } from '../../core.ts';

/** For a shape with no simple size, such as a hull, and for what gravity adds within a step. */
const UNKNOWN_RADIUS = 1;
const MARGIN = 0.1;

export function movesByPosition(body: RigidBody): boolean {
  return body.bodyType() === RigidBodyType.KinematicPositionBased;
}

/** All that a body may touch where the next step takes it, and on the way. */
export function sweepOf(body: RigidBody, seconds: number): Box {
  const from = body.translation();
  const { x, y, z } = body.linvel();
  const ahead = { x: from.x + x * seconds, y: from.y + y * seconds, z: from.z + z * seconds };
  const to = movesByPosition(body) ? body.nextTranslation() : ahead;
  let radius = 0;
  for (let index = 0; index < body.numColliders(); index++) {
    radius = Math.max(radius, reachOf(body.collider(index), from));
  }
  return inflate(union([boxAt(from), boxAt(to)]), radius + MARGIN);
}

/** Whether a character is beside a box, and its next move takes it further off. */
export function isLeaving(body: RigidBody, box: Box): boolean {
  if (!movesByPosition(body)) return false;
  const distance = distanceTo(box, body.translation());
  return distance > 0 && distanceTo(box, body.nextTranslation()) > distance;
}

function reachOf(collider: Collider, from: Point): number {
  const size = collider.shape as { radius?: number; halfHeight?: number; halfExtents?: Point };
  const { radius = 0, halfHeight = 0, halfExtents: half = { x: 0, y: 0 } } = size;
  const own = radius + halfHeight + Math.hypot(half.x, half.y, half.z ?? 0);
  return distanceTo(boxAt(from), collider.translation()) + (own || UNKNOWN_RADIUS);
}
