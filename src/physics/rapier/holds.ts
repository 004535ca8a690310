import type { RigidBody, Vector } from '@dimforge/rapier3d-compat';
import { isSame, movesByPosition } from './sweep.ts';

interface Motion {
  readonly at: Vector;
  readonly velocity: Vector;
  readonly spin: Vector;
  /** Whether the game has changed either since the body was paused at this place. */
  readonly wasPushed: boolean;
}

/** Keeps bodies still, each in the way that suits its type, which the game may change meanwhile. */
export class Holds {
  readonly #held = new Set<RigidBody>();
  /** The dynamic ones, which are switched off and keep their velocities. */
  readonly #paused = new Map<RigidBody, Motion>();
  /** The velocities that kinematic ones get back after the step. */
  readonly #stopped = new Map<RigidBody, Vector>();

  has(body: RigidBody): boolean {
    return this.#held.has(body);
  }

  /** For the coming step. */
  hold(body: RigidBody): void {
    this.#held.add(body);
    if (body.isDynamic()) {
      this.#pause(body);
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

  #pause(body: RigidBody): void {
    // The game may have enabled it since the last step, as a pool of bullets does.
    if (body.isEnabled()) body.setEnabled(false);
    const at = body.translation();
    const last = this.#paused.get(body);
    const before = last && isSame(last.at, at) ? last : undefined;
    // One push counts, such as a throw. With no friction, more would add up and launch it.
    if (before?.wasPushed) {
      body.setLinvel(atMost(before.velocity, body.linvel()), false);
      body.setAngvel(atMost(before.spin, body.angvel()), false);
    }
    const velocity = body.linvel();
    const spin = body.angvel();
    const isAsBefore = !before || (isSame(before.velocity, velocity) && isSame(before.spin, spin));
    this.#paused.set(body, { at, velocity, spin, wasPushed: before?.wasPushed || !isAsBefore });
  }

  #unpause(body: RigidBody): void {
    if (this.#paused.delete(body) && body.isValid()) body.setEnabled(true);
  }
}

/** Keeps each part of a velocity between 0 and the limit's. */
function atMost(limit: Vector, velocity: Vector): Vector {
  const along = (axis: keyof Vector) => {
    const least = Math.min(0, limit[axis]);
    const most = Math.max(0, limit[axis]);
    return Math.min(most, Math.max(least, velocity[axis]));
  };
  return { x: along('x'), y: along('y'), z: along('z') };
}
