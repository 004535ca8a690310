import { type Contact, Vec2, type World, WorldManifold } from 'planck';
import { TOUCH_DISTANCE } from '../../base/geometry.ts';
import type { Entity, Point } from '../../core.ts';
import { colliderOf, isForeign } from './collider.ts';
import type { Collision, Side } from './physics.ts';

/** The cosine of the angle within which two normals are one side. */
const ALIKE = Math.cos(Math.PI / 4);

const scratch = new WorldManifold();

/** Finds what has blocked what in a step of a planck world. */
export class Blocks {
  readonly #world: World;
  readonly #begun = new Set<Contact>();
  /** A body that bounces twice in a step has left the first surface by its end. */
  readonly #hits: Collision[] = [];
  /** In this step, by each pair of entities. */
  readonly #normals = new Map<string, Point[]>();

  constructor(world: World) {
    this.#world = world;
    world.on('begin-contact', (contact) => this.#begun.add(contact));
    world.on('post-solve', (contact) => {
      if (this.#begun.delete(contact)) this.#hits.push(...this.#collisionsIn(contact));
    });
  }

  /** Call it once after each step. A collision may come twice. */
  *take(): Generator<Collision> {
    this.#begun.clear();
    yield* this.#hits.splice(0);
    for (let contact = this.#world.getContactList(); contact; contact = contact.getNext()) {
      if (contact.isTouching() && contact.isEnabled()) yield* this.#collisionsIn(contact);
    }
    this.#normals.clear();
  }

  /** From the view of each of its entities. */
  *#collisionsIn(contact: Contact): Generator<Collision> {
    const fixtures = [contact.getFixtureA(), contact.getFixtureB()];
    if (fixtures.some((fixture) => fixture.isSensor() || isForeign(fixture))) return;
    const [a, b] = fixtures.map((fixture) => colliderOf(fixture).entity);
    const { x, y } = contact.getWorldManifold(scratch)?.normal ?? { x: 0, y: 0 };
    if (a) yield this.#collisionOf(a, b, { x, y });
    if (b) yield this.#collisionOf(b, a, { x: -x, y: -y });
  }

  #collisionOf(entity: Entity, other: Entity | undefined, normal: Point): Collision {
    const side = sideOf(other ? this.#firstLike(normal, `${entity.id} ${other.id}`) : normal);
    return { kind: 'body', entity, other, side };
  }

  /** Two pieces of a round object, either side of a diagonal, are one hit and not a floor and a wall. */
  #firstLike(normal: Point, pair: string): Point {
    const normals = this.#normals.get(pair) ?? [];
    const alike = normals.find((earlier) => Vec2.dot(earlier, normal) > ALIKE);
    if (!alike) this.#normals.set(pair, [...normals, normal]);
    return alike ?? normal;
  }
}

/** A slope of 45 degrees is still a floor. */
function sideOf({ x, y }: Point): Side {
  if (Math.abs(x) > Math.abs(y) + TOUCH_DISTANCE) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'bottom' : 'top';
}
