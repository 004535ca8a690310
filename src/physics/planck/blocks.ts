import { type Contact, Vec2, type World, WorldManifold } from 'planck';
import { TOUCH_DISTANCE } from '../../base/geometry.ts';
import { SetsByKey } from '../../base/sets-by-key.ts';
import type { Point } from '../../core.ts';
import { colliderOf, isForeign } from './collider.ts';
import type { Collision, Side } from './physics.ts';

/** The cosine of the angle within which two normals are one side. */
const ALIKE = Math.cos(Math.PI / 4);

const scratch = new WorldManifold();

/** A contact as one of its entities sees it. */
interface Block extends Pick<Collision, 'entity' | 'other'> {
  /** Towards what blocks it. */
  readonly normal: Point;
}

/** Finds what has blocked what in a step of a planck world. */
export class Blocks {
  readonly #world: World;
  readonly #begun = new Set<Contact>();
  /** A body that bounces twice in a step has left the first surface by its end. */
  readonly #hits: Block[] = [];

  constructor(world: World) {
    this.#world = world;
    world.on('begin-contact', (contact) => this.#begun.add(contact));
    world.on('post-solve', (contact) => {
      if (this.#begun.delete(contact)) this.#hits.push(...blocksIn(contact));
    });
  }

  /** Call it once after each step. A collision may come twice. */
  *take(): Generator<Collision> {
    this.#begun.clear();
    const blocks = this.#hits.splice(0);
    for (let contact = this.#world.getContactList(); contact; contact = contact.getNext()) {
      if (contact.isTouching() && contact.isEnabled()) blocks.push(...blocksIn(contact));
    }
    const byPair = new SetsByKey<Block>();
    for (const block of blocks) if (block.other) byPair.add(pairOf(block), block);
    for (const block of blocks) {
      const { entity, other } = block;
      const normal = other ? flattestLike(block, byPair.get(pairOf(block))) : block.normal;
      yield { kind: 'body', entity, other, side: sideOf(normal) };
    }
  }
}

function* blocksIn(contact: Contact): Generator<Block> {
  const fixtures = [contact.getFixtureA(), contact.getFixtureB()];
  if (fixtures.some((fixture) => fixture.isSensor() || isForeign(fixture))) return;
  const [a, b] = fixtures.map((fixture) => colliderOf(fixture).entity);
  const { x, y } = contact.getWorldManifold(scratch)?.normal ?? { x: 0, y: 0 };
  if (a) yield { entity: a, other: b, normal: { x, y } };
  if (b) yield { entity: b, other: a, normal: { x: -x, y: -y } };
}

function pairOf({ entity, other }: Block): string {
  return `${entity.id} ${other?.id}`;
}

/**
 * Two pieces of a round object, either side of a diagonal, are one hit and not a floor and a wall.
 * The floor counts, so that a body at the foot of a steeper slope can jump.
 */
function flattestLike(block: Block, ofPair: Iterable<Block>): Point {
  let flattest = block.normal;
  for (const { normal } of ofPair) {
    const isAlike = Vec2.dot(normal, block.normal) > ALIKE;
    if (isAlike && Math.abs(normal.y) > Math.abs(flattest.y)) flattest = normal;
  }
  return flattest;
}

/** A slope of 45 degrees is still a floor. */
function sideOf({ x, y }: Point): Side {
  if (Math.abs(x) > Math.abs(y) + TOUCH_DISTANCE) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'bottom' : 'top';
}
