// What touches what, after a step.
import { type Contact, WorldManifold } from 'planck';
import RBush from 'rbush';
import { TOUCH_DISTANCE } from '../../base/geometry.ts';
import { type Entity, Hitbox, hitboxesTouch, hitboxOf, type Point } from '../../core.ts';
import { colliderOf, colliders } from './collider.ts';
import type { Collision, Side } from './physics.ts';
import type { Space } from './space.ts';

const scratch = new WorldManifold();

/** Each from the view of both its entities. */
export function* blockedIn({ world }: Space): Generator<Collision> {
  for (let contact: Contact | null = world.getContactList(); contact; contact = contact.getNext()) {
    if (!contact.isTouching() || !contact.isEnabled()) continue;
    const fixtures = [contact.getFixtureA(), contact.getFixtureB()];
    if (!fixtures.every((fixture) => colliders.has(fixture))) continue;
    const [a, b] = fixtures.map((fixture) => colliderOf(fixture).entity);
    const { x, y } = contact.getWorldManifold(scratch)?.normal ?? { x: 0, y: 0 };
    if (a) yield { kind: 'body', entity: a, other: b, side: sideOf({ x, y }) };
    if (b) yield { kind: 'body', entity: b, other: a, side: sideOf({ x: -x, y: -y }) };
  }
}

/** From left to right, judged by the rule that games without physics use too. */
export function* touchingAmong(entities: readonly Entity[]): Generator<Collision> {
  if (!entities.some((entity) => entity.has(Hitbox))) return;
  const boxes = entities.map((entity) => {
    const { x, y, width, height } = hitboxOf(entity);
    const [maxX, maxY] = [x + width + TOUCH_DISTANCE, y + height + TOUCH_DISTANCE];
    return { entity, senses: entity.has(Hitbox), order: 0, minX: x, minY: y, maxX, maxY };
  });
  for (const [order, box] of boxes.sort((a, b) => a.minX - b.minX).entries()) box.order = order;
  const tree = new RBush<(typeof boxes)[number]>().load(boxes);
  for (const a of boxes) {
    const near = tree.search(a).filter((b) => b.order > a.order && (a.senses || b.senses));
    for (const b of near.sort((first, second) => first.order - second.order)) {
      if (!hitboxesTouch(a.entity, b.entity)) continue;
      yield { kind: 'hitbox', entity: a.entity, other: b.entity, side: undefined };
      yield { kind: 'hitbox', entity: b.entity, other: a.entity, side: undefined };
    }
  }
}

/** A slope of 45 degrees is still a floor. */
function sideOf({ x, y }: Point): Side {
  if (Math.abs(x) > Math.abs(y) + TOUCH_DISTANCE) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'bottom' : 'top';
}
