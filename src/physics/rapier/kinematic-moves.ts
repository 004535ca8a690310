import type { World as RapierWorld, RigidBody, Rotation, Vector } from '@dimforge/rapier3d-compat';
import { movesByPosition } from './sweep.ts';

interface Pose {
  readonly at: Vector;
  readonly turn: Rotation;
}

/** Sets the next pose of each body that the game has moved, a share of the way from 0 to 1. */
export type MoveBy = (share: number) => void;

/**
 * A game asks for one move an update. Rapier would make it all in the first step, at several times
 * the speed, and throw whatever the body carries or pushes.
 */
export function spreadMoves(physics: RapierWorld): MoveBy {
  const moves: { body: RigidBody; from: Pose; to: Pose }[] = [];
  physics.forEachRigidBody((body) => {
    if (!movesByPosition(body)) return;
    const from = { at: body.translation(), turn: body.rotation() };
    const to = { at: body.nextTranslation(), turn: body.nextRotation() };
    moves.push({ body, from, to });
  });
  return (share) => {
    for (const { body, from, to } of moves) {
      body.setNextKinematicTranslation(placeBetween(from.at, to.at, share));
      body.setNextKinematicRotation(turnBetween(from.turn, to.turn, share));
    }
  };
}

function placeBetween(from: Vector, to: Vector, share: number): Vector {
  const along = (axis: keyof Vector) => from[axis] + (to[axis] - from[axis]) * share;
  return { x: along('x'), y: along('y'), z: along('z') };
}

/** Rapier makes it a unit quaternion. */
function turnBetween(from: Rotation, to: Rotation, share: number): Rotation {
  // A quaternion and its negative are one turn, and the nearer of the two is the short way round.
  const sign = from.x * to.x + from.y * to.y + from.z * to.z + from.w * to.w < 0 ? -1 : 1;
  const along = (part: keyof Rotation) => sign * from[part] * (1 - share) + to[part] * share;
  return { x: along('x'), y: along('y'), z: along('z'), w: along('w') };
}
