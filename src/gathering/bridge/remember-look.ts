import type { Entity } from '../../core.ts';
import { Base, Gatherer, ResourceNode } from '../components.ts';

/** Keeps a `look` that the game sets in the entity's props, since its component is not saved. */
export function rememberLook(entity: Entity): void {
  const component = [Gatherer, ResourceNode, Base].find((one) => entity.has(one));
  if (!component) return;
  const data = entity.get<{ look: string }>(component);
  const { props } = entity;
  const bornWith = data.look;
  Object.defineProperty(data, 'look', {
    get: () => (typeof props.look === 'string' ? props.look : bornWith),
    set: (look: string) => {
      props.look = look;
    },
  });
}
