import type { RigidBody, Vector } from '@dimforge/rapier3d-compat';
import { movesByPosition } from './sweep.ts';

/** Keeps bodies still, each in the way that suits its type, which the game may change meanwhile. */
export class Holds {
  readonly #held = new Set<RigidBody>();
  /** The dynamic ones, which are switched off and keep their velocities. */
  readonly #paused = new Set<RigidBody>();
  /** The velocities that kinematic ones get back after the step. */
  readonly #stopped = new Map<RigidBody, Vector>();

  has(body: RigidBody): boolean {
    return this.#held.has(body);
  }

  /** For the coming step. */
  hold(body: RigidBody): void {
    this.#held.add(body);
    if (body.isDynamic()) {
      if (!this.#paused.has(body)) body.setEnabled(false);
      this.#paused.add(body);
      return;
    }
    // A kinematic body stays solid, for whatever stands on it.
    this.#unpause(body);
    if (movesByPosition(body)) {
      body.setNextKinematicTranslation(body.translation());
    } else {
      this.#stopped.set(body, body.linvel());
      body.setLinvel({ x: 0, y: 0, z: 0 }, false);
    }
  }

  release(body: RigidBody): void {
    this.#held.delete(body);
    this.#unpause(body);
  }

  /** Lets go of the bodies that the game has removed or made fixed. */
  beforeStep(): void {
    for (const body of this.#held) if (!body.isValid() || body.isFixed()) this.release(body);
  }

  afterStep(): void {
    for (const [body, velocity] of this.#stopped) body.setLinvel(velocity, true);
    this.#stopped.clear();
  }

  dispose(): void {
    for (const body of this.#held) this.release(body);
  }

  #unpause(body: RigidBody): void {
    if (this.#paused.delete(body) && body.isValid()) body.setEnabled(true);
  }
}
