import type { Body } from 'planck';
import { Pushes } from '../../base/pushes.ts';
import type { Point } from '../../core.ts';

/** Keeps impulses from adding up in the bodies that wait, where no friction or wall takes them away. */
export class WaitingPushes {
  readonly #byBody = new Map<Body, Pushes<'x' | 'y' | 'spin'>>();

  /** Takes all that has changed since the last call as one push. */
  limit(body: Body): void {
    if (!body.isDynamic()) return;
    const { x, y } = body.getLinearVelocity();
    const speeds = { x, y, spin: body.getAngularVelocity() };
    const pushes = this.#byBody.get(body) ?? new Pushes(speeds);
    this.#byBody.set(body, pushes);
    const kept = pushes.limit(speeds);
    body.setLinearVelocity(kept);
    body.setAngularVelocity(kept.spin);
  }

  /** What the game has set in a `Body` is no push. */
  allow(body: Body, velocity: Partial<Point>): void {
    this.#byBody.get(body)?.allow(velocity);
  }

  forget(body: Body): void {
    this.#byBody.delete(body);
  }
}
