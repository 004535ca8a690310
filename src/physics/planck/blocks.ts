import { type Contact, type World, WorldManifold } from 'planck';
import { TOUCH_DISTANCE } from '../../base/geometry.ts';
import type { Point } from '../../core.ts';
import { colliderOf, isForeign } from './collider.ts';
import type { Collision, Side } from './physics.ts';

const scratch = new WorldManifold();

/** Finds what has blocked what in a step of a planck world. */
export class Blocks {
  readonly #world: World;
  readonly #begun = new Set<Contact>();
  /** A body that bounces twice in a step has left the first surface by its end. */
  readonly #hits: Collision[] = [];

  constructor(world: World) {
    this.#world = world;
    world.on('begin-contact', (contact) => this.#begun.add(contact));
    world.on('post-solve', (contact) => {
      if (this.#begun.delete(contact)) this.#hits.push(...collisionsIn(contact));
    });
  }

  /** Call it once after each step. A collision may come twice. */
  *take(): Generator<Collision> {
    this.#begun.clear();
    yield* this.#hits.splice(0);
    for (let contact = this.#world.getContactList(); contact; contact = contact.getNext()) {
      if (contact.isTouching() && contact.isEnabled()) yield* collisionsIn(contact);
    }
  }
}

/** From the view of each of its entities. */
function* collisionsIn(contact: Contact): Generator<Collision> {
  const fixtures = [contact.getFixtureA(), contact.getFixtureB()];
  if (fixtures.some((fixture) => fixture.isSensor() || isForeign(fixture))) return;
  const [a, b] = fixtures.map((fixture) => colliderOf(fixture).entity);
  const { x, y } = contact.getWorldManifold(scratch)?.normal ?? { x: 0, y: 0 };
  if (a) yield { kind: 'body', entity: a, other: b, side: sideOf({ x, y }) };
  if (b) yield { kind: 'body', entity: b, other: a, side: sideOf({ x: -x, y: -y }) };
}

/** A slope of 45 degrees is still a floor. */
function sideOf({ x, y }: Point): Side {
  if (Math.abs(x) > Math.abs(y) + TOUCH_DISTANCE) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'bottom' : 'top';
}
