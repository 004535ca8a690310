import { Group } from 'three';
import type { Scope, Zone } from '../../core.ts';
import type { Order } from './builder.ts';
import type { ModelFile } from './model-file.ts';

/**
 * Orders a model's scenery, placed at its zone's origin. It is in `groups` until `scope` ends, as the
 * only child of a group that is named for the zone.
 */
export function sceneryOrder(
  { zone, model }: ModelFile,
  scope: Scope,
  groups: Map<Zone, Group>,
): Order {
  const { x, y, z = 0 } = zone.origin;
  return {
    node: model.scenery,
    scope,
    deliver(made) {
      const scenery = new Group().add(made);
      scenery.animations = made.animations;
      scenery.position.set(x, y, z);
      // A part may have the zone's name, and a search or a clip would take the scenery for it.
      const group = new Group().add(scenery);
      group.name = zone.id;
      group.updateMatrixWorld();
      groups.set(zone, group);
      scope.defer(() => {
        group.removeFromParent();
        groups.delete(zone);
      });
    },
  };
}

/** What is not to be seen leaves the scene, where it would still cost a frame its matrices. */
export function setShown(group: Group, root: Group, isShown: boolean): void {
  if (!isShown) group.removeFromParent();
  else if (!group.parent) root.add(group);
}
