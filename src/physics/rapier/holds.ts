import type { RigidBody, Vector } from '@dimforge/rapier3d-compat';
import { atMost, isHarder } from '../../base/pushes.ts';
import { isSame, movesByPosition } from './sweep.ts';

interface Motion {
  readonly at: Vector;
  readonly velocity: Vector;
  readonly spin: Vector;
  /** The change of velocity in the last push that counted, since the body was paused at this place. */
  readonly push: number | undefined;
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
    const before = last && isSame(last.at, at) ? last : undefined;
    const push = before && limitPush(body, before);
    this.#paused.set(body, { at, velocity: body.linvel(), spin: body.angvel(), push });
  }

  #unpause(body: RigidBody): void {
    if (this.#paused.delete(body) && body.isValid()) body.setEnabled(true);
  }
}

/** Returns the last push that has counted. */
function limitPush(body: RigidBody, { velocity, spin, push: last }: Motion): number | undefined {
  const pushed = body.linvel();
  if (isSame(velocity, pushed) && isSame(spin, body.angvel())) return last;
  const push = Math.hypot(pushed.x - velocity.x, pushed.y - velocity.y, pushed.z - velocity.z);
  if (isHarder(push, last)) return push;
  body.setLinvel(eachAtMost(velocity, pushed), false);
  body.setAngvel(eachAtMost(spin, body.angvel()), false);
  return last;
}

function eachAtMost(limit: Vector, { x, y, z }: Vector): Vector {
  return { x: atMost(limit.x, x), y: atMost(limit.y, y), z: atMost(limit.z, z) };
}
