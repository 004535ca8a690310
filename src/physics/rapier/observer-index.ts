import RBush from 'rbush';
import { type Box, inflate, touches } from '../../base/geometry.ts';
import { toGroundPlan } from '../../base/to-bbox.ts';
import type { Observer, World } from '../../core.ts';

/** In metres. A paused body is not solid, so it has to go on before a player can walk into it. */
const NEAR = 2;

/** Gives what finds the observers of a space that are near a box, as they stand now. */
export function indexObservers(world: World, space: string | undefined): (box: Box) => Observer[] {
  const items = [...world.observers]
    .filter((observer) => observer.space === space)
    .map((observer) => {
      const reach = inflate(observer, NEAR);
      return Object.assign(toGroundPlan(reach), { observer, reach });
    });
  const tree = new RBush<(typeof items)[number]>().load(items);
  return (box) =>
    tree
      .search(toGroundPlan(box))
      .filter(({ reach }) => touches(reach, box))
      .map(({ observer }) => observer);
}
