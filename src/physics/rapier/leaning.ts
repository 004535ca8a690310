import type { RigidBody } from '@dimforge/rapier3d-compat';
import RBush from 'rbush';
import { type Box, touches } from '../../base/geometry.ts';
import { toGroundPlan } from '../../base/to-bbox.ts';

/** In metres a second. What is faster is passing by, and leans on nothing. */
const RESTING_SPEED = 1;

export interface Swept {
  readonly body: RigidBody;
  readonly sweep: Box;
}

/**
 * Those of `others` that may lean on a paused body, or on one that does. It has no collider, and
 * they would sink into it. Boxes decide, since bodies that are new or paused have no contacts.
 * What is at a player is left out, or the player would sink into that.
 */
export function leaningOn(
  paused: readonly Swept[],
  others: readonly Swept[],
  players: readonly Swept[],
): Set<Swept> {
  const leaning = new Set<Swept>();
  if (paused.length === 0) return leaning;
  const items = others
    .filter(({ body }) => isResting(body))
    .map((swept) => Object.assign(toGroundPlan(swept.sweep), { swept }));
  const tree = new RBush<(typeof items)[number]>().load(items);
  const touching = ({ sweep }: Swept) =>
    tree
      .search(toGroundPlan(sweep))
      .map(({ swept }) => swept)
      .filter((swept) => touches(sweep, swept.sweep));
  const atPlayers = new Set(players.flatMap(touching));
  const supports = [...paused];
  for (const support of supports) {
    for (const swept of touching(support)) {
      if (leaning.has(swept) || atPlayers.has(swept)) continue;
      leaning.add(swept);
      supports.push(swept);
    }
  }
  return leaning;
}

function isResting(body: RigidBody): boolean {
  const { x, y, z } = body.linvel();
  return body.isDynamic() && Math.hypot(x, y, z) < RESTING_SPEED;
}
