import type { RigidBody, Vector } from '@dimforge/rapier3d-compat';
import { Pushes } from '../../base/pushes.ts';
import { isSame, movesByPosition } from './sweep.ts';

interface Pause {
  readonly at: Vector;
  /** Since the body was paused at this place. */
  readonly pushes: Pushes<keyof ReturnType<typeof speedsOf>>;
}

/** Keeps bodies still, each in the way that suits its type, which the game may change meanwhile. */
export class Holds {
  readonly #held = new Set<RigidBody>();
  /** The dynamic ones, which are switched off and keep their velocities. */
  readonly #paused = new Map<RigidBody, Pause>();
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

  /** For one that is about to leave ground that is not there. Its spin would roll it in again. */
  turnBack(body: RigidBody): void {
    if (this.#paused.has(body)) body.setAngvel({ x: 0, y: 0, z: 0 }, false);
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
    const speeds = speedsOf(body);
    const pushes = last && isSame(last.at, at) ? last.pushes : new Pushes(speeds);
    this.#paused.set(body, { at, pushes });
    const { spinX, spinY, spinZ, ...velocity } = pushes.limit(speeds);
    body.setLinvel(velocity, false);
    body.setAngvel({ x: spinX, y: spinY, z: spinZ }, false);
  }

  #unpause(body: RigidBody): void {
    if (this.#paused.delete(body) && body.isValid()) body.setEnabled(true);
  }
}

function speedsOf(body: RigidBody) {
  const { x, y, z } = body.linvel();
  const spin = body.angvel();
  return { x, y, z, spinX: spin.x, spinY: spin.y, spinZ: spin.z };
}
