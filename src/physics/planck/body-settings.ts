import { usageError } from '../../base/errors.ts';
import type { Box, Entity } from '../../core.ts';
import type { BodyData } from './body.ts';

/** A `Body` less its velocity, with its box worked out. */
export type BodySettings = Omit<BodyData, 'vx' | 'vy' | 'box'> & { readonly box: Box };

export function checkSettings(entity: Entity, settings: BodySettings): void {
  const { box, mass, friction, bounce, damping, gravityScale, layers, meets } = settings;
  const isBox = Number.isFinite(box.x + box.y + box.width + box.height);
  if (!isBox || box.width <= 0 || box.height <= 0) {
    const remedy = 'give the entity a width and a height, or the Body a whole box';
    throw bodyFault(entity, `a size: ${remedy}`);
  }
  if (!(mass > 0)) throw bodyFault(entity, `a mass above 0, not ${mass}`);
  for (const [name, value] of Object.entries({ mass, friction, bounce, damping, gravityScale })) {
    if (Number.isFinite(value) && (value >= 0 || name === 'gravityScale')) continue;
    throw bodyFault(entity, `another ${name} than ${value}`);
  }
  if (![layers, meets ?? []].every(Array.isArray)) {
    throw bodyFault(entity, 'lists for layers and meets');
  }
}

export function bodyFault({ id }: Entity, need: string): Error {
  return usageError(`the Body of entity "${id}" needs ${need}`);
}
