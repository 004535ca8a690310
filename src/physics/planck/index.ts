import type { Physics, PhysicsOptions } from './physics.ts';
import { RunningPhysics } from './running-physics.ts';

export { Body } from './body.ts';
export type { Collision, Physics, PhysicsEvents, PhysicsOptions, Side } from './physics.ts';

/** 2D physics by planck: colliders for what is solid, and bodies and collision events for entities. */
export function planck(options: PhysicsOptions = {}): Physics {
  return new RunningPhysics(options);
}
