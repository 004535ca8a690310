import { type Body, Vec2 } from 'planck';
import { atMost, isHarder } from '../../base/pushes.ts';
import type { Point } from '../../core.ts';

interface Motion {
  readonly velocity: Point;
  readonly spin: number;
  /** The change of velocity in the last push that counted. */
  readonly push: number | undefined;
}

/** Keeps impulses from adding up in the bodies that wait, where no friction or wall takes them away. */
export class Pushes {
  readonly #motions = new Map<Body, Motion>();

  /** Call it for each step that the body sits out. */
  limit(body: Body): void {
    if (!body.isDynamic()) return;
    const before = this.#motions.get(body);
    const push = before && limitPush(body, before);
    const velocity = body.getLinearVelocity().clone();
    this.#motions.set(body, { velocity, spin: body.getAngularVelocity(), push });
  }

  /** What the game has set in a `Body` is no push. */
  allow(body: Body, velocity: Partial<Point>): void {
    const motion = this.#motions.get(body);
    if (motion) Object.assign(motion.velocity, velocity);
  }

  forget(body: Body): void {
    this.#motions.delete(body);
  }
}

/** Returns the last push that has counted. */
function limitPush(body: Body, { velocity, spin, push: last }: Motion): number | undefined {
  const pushed = body.getLinearVelocity();
  const push = Vec2.distance(velocity, pushed);
  if (push === 0 && spin === body.getAngularVelocity()) return last;
  if (isHarder(push, last)) return push;
  body.setLinearVelocity({ x: atMost(velocity.x, pushed.x), y: atMost(velocity.y, pushed.y) });
  body.setAngularVelocity(atMost(spin, body.getAngularVelocity()));
  return last;
}
