import type { World as RapierWorld } from '@dimforge/rapier3d-compat';
import { usageError } from '../../base/errors.ts';
import type { RapierOptions, RapierPhysics } from './rapier-physics.ts';
import { RunningPhysics } from './running-physics.ts';

export type { RapierOptions, RapierPhysics } from './rapier-physics.ts';

/** Gives a Rapier world the colliders of attached zones, and steps it so that nothing falls through. */
export function rapier(physics: RapierWorld, options: RapierOptions = {}): RapierPhysics {
  if (typeof physics?.createCollider !== 'function') {
    throw usageError('rapier() takes a world of Rapier’s, made after `await RAPIER.init()`');
  }
  return new RunningPhysics(physics, options);
}
