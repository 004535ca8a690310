import RBush from 'rbush';
import { type Box, inflate, TOUCH_DISTANCE, touches } from '../../base/geometry.ts';
import { toGroundPlan } from '../../base/to-bbox.ts';
import type { Observer, World } from '../../core.ts';

/** Gives what finds the observers of a space that touch a box, as they stand now. */
export function indexObservers(world: World, space: string | undefined): (box: Box) => Observer[] {
  const items = [...world.observers]
    .filter((observer) => observer.space === space)
    .map((observer) => Object.assign(toGroundPlan(observer), { observer }));
  const tree = new RBush<(typeof items)[number]>().load(items);
  return (box) =>
    tree
      .search(toGroundPlan(inflate(box, TOUCH_DISTANCE)))
      .map(({ observer }) => observer)
      .filter((observer) => touches(observer, box));
}
