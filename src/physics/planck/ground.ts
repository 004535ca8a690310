import { type Body, type Joint, Polygon, Settings, type World } from 'planck';
import type { Point } from '../../core.ts';
import { type Collider, colliders } from './collider.ts';

/** planck visits every body at each step, and searches a body's fixtures to remove one. */
const SOLIDS_A_BODY = 256;

/** planck has this, and leaves it out of its types. */
interface PairFinder {
  findNewContacts(): void;
}

/** planck has no way to set a joint's bodies but these fields. */
type JointEnds = Record<'m_bodyA' | 'm_bodyB', Body>;

/** The solid pieces of a planck world. Unrelated ones share a static body, which is at the origin. */
export class Ground {
  readonly #world: World;
  readonly #shared = new WeakSet<Body>();
  #filling: { readonly body: Body; count: number } | undefined;
  #post: Body | undefined;

  constructor(world: World) {
    this.#world = world;
    const createJoint = world.createJoint.bind(world);
    world.createJoint = (joint) => {
      if (!world.isLocked()) this.#tieToPost(joint as typeof joint & JointEnds);
      return createJoint(joint);
    };
  }

  /**
   * Returns what removes the piece. It enters planck's index now, which is the costly part, and blocks
   * only while its collider is on. The corners are in metres.
   */
  add(corners: Point[], collider: Collider): () => void {
    if (isSpeck(corners)) return () => {};
    if (!this.#filling || this.#filling.count === SOLIDS_A_BODY) {
      this.#filling = { body: this.#world.createBody(), count: 0 };
      this.#shared.add(this.#filling.body);
    }
    const { body } = this.#filling;
    this.#filling.count++;
    const fixture = body.createFixture(new Polygon(corners), { friction: 1 });
    colliders.set(fixture, collider);
    // Else the next step would pair up all of a zone's fixtures at once.
    (this.#world as World & PairFinder).findNewContacts();
    return () => {
      body.destroyFixture(fixture);
      if (body.getFixtureList()) return;
      if (this.#filling?.body === body) this.#filling = undefined;
      this.#world.destroyBody(body);
    };
  }

  /**
   * A joint to a shared body would let its other end through all the pieces, and go with the last of
   * them. So it gets an empty body in the same place.
   */
  #tieToPost(joint: Joint & JointEnds): void {
    for (const end of ['m_bodyA', 'm_bodyB'] as const) {
      if (!this.#shared.has(joint[end])) continue;
      this.#post ??= this.#world.createBody();
      joint[end] = this.#post;
    }
  }
}

/** planck welds corners that are close, and makes a 2 m box of what has fewer than three left. */
function isSpeck(corners: readonly Point[]): boolean {
  const isApart = (a: Point, b: Point) =>
    Math.hypot(a.x - b.x, a.y - b.y) >= Settings.linearSlop / 2;
  const kept: Point[] = [];
  for (const corner of corners)
    if (kept.every((other) => isApart(corner, other))) kept.push(corner);
  return kept.length < 3;
}
