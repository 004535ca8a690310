import RBush from 'rbush';
import { TOUCH_DISTANCE } from '../../base/geometry.ts';
import { type Entity, Hitbox, hitboxesTouch, hitboxOf } from '../../core.ts';
import type { Collision } from './physics.ts';

/** The hitboxes that touch, from left to right, judged by the rule that games without physics use too. */
export function* touchingAmong(entities: readonly Entity[]): Generator<Collision> {
  if (!entities.some((entity) => entity.has(Hitbox))) return;
  const boxes = entities.map((entity) => {
    const { x, y, width, height } = hitboxOf(entity);
    const [maxX, maxY] = [x + width + TOUCH_DISTANCE, y + height + TOUCH_DISTANCE];
    return { entity, senses: entity.has(Hitbox), order: 0, minX: x, minY: y, maxX, maxY };
  });
  boxes.sort((a, b) => a.minX - b.minX);
  for (const [order, box] of boxes.entries()) box.order = order;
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
