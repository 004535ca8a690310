import { type Box, touches, translate } from '../base/geometry.ts';
import { meetEachOther } from '../base/layer-filter.ts';
import { component } from './component.ts';
import type { Entity } from './entity.ts';

interface HitboxData {
  /** From the entity's anchor. Default: its bounds. */
  box: Box | null;
  /** The layers that it is on. */
  layers: string[];
  /** The layers that it meets. Default: all. */
  meets: string[] | null;
}

/** Where an entity can be touched, and by what. It blocks nothing. */
export const Hitbox = component<HitboxData>('zonekit.Hitbox', {
  box: null,
  layers: ['default'],
  meets: null,
});

/** An entity's hitbox in world coordinates, or its bounds if it has none. */
export function hitboxOf(entity: Entity): Box {
  const { box } = dataOf(entity);
  return box ? translate(box, entity) : entity.bounds;
}

/** Whether two entities' hitboxes overlap or abut, and each is on a layer that the other meets. */
export function hitboxesTouch(a: Entity, b: Entity): boolean {
  if (a.zone.space !== b.zone.space || !meetEachOther(dataOf(a), dataOf(b))) return false;
  return touches(hitboxOf(a), hitboxOf(b));
}

function dataOf(entity: Entity): HitboxData {
  return entity.has(Hitbox) ? entity.get(Hitbox) : Hitbox.defaults;
}
