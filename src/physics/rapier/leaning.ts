import type { RigidBody, Vector } from '@dimforge/rapier3d-compat';
import { boxAt, centreOf, columnOf, touches } from '../../base/geometry.ts';
import { indexBoxes } from './box-index.ts';
import type { Holds } from './holds.ts';
import type { Rig, Rigs } from './rigs.ts';
import { MARGIN, type Swept } from './sweep.ts';

/** In metres a second. What is faster is passing by, and leans on nothing. */
const RESTING_SPEED = 1;
const STILL: Vector = { x: 0, y: 0, z: 0 };
/** How far the sweeps of a lift and its load overlap: by their two margins, and a step's move. */
const CARRYING_OVERLAP = 4 * MARGIN;

/**
 * The `blocked` bodies, and the `free` ones that carry, lean on or are joined to them. Boxes
 * decide, since bodies that are new or paused have no contacts. `holds` are the last step's.
 */
export function waitingWith(
  rigs: Rigs,
  blocked: readonly Swept[],
  free: readonly Swept[],
  players: readonly Swept[],
  holds: Holds,
): Set<Swept> {
  const waiting = new Set(blocked);
  if (waiting.size === 0) return waiting;
  const touching = indexBoxes(free, ({ sweep }) => sweep);
  const sweptOf = new Map(free.map((swept) => [swept.body, swept]));
  // What is at a player is never paused for another's sake, or the player would sink into it.
  const wholeOf = ({ body }: Swept) => rigs.get(body) ?? body;
  const atPlayers = new Set(players.flatMap(({ sweep }) => touching(sweep)).map(wholeOf));
  const mayPause = (swept: Swept) => swept.body.isDynamic() && !atPlayers.has(wholeOf(swept));
  const pausedRigs = new Set<Rig>();

  /** A rig that is partly switched off comes apart, is flung away or crashes Rapier's step. */
  function newlyJoinedTo({ body }: Swept): Swept[] {
    const rig = rigs.get(body);
    if (!rig || !body.isDynamic() || pausedRigs.has(rig)) return [];
    pausedRigs.add(rig);
    return [...rig].filter((part) => part.isDynamic()).flatMap((part) => sweptOf.get(part) ?? []);
  }

  // A Set's iterator visits what is added on the way.
  for (const held of waiting) {
    const near = touching(held.sweep);
    // A stopped lift is no load, or a walkway's thin plates would stop each other from end to end.
    const isLoad = held.body.isDynamic() || !sweptOf.has(held.body);
    const lifts = isLoad ? near.filter((other) => isLiftUnder(other, held, holds)) : [];
    const leaning = near.filter((other) => mayPause(other) && leansOn(other, held, holds));
    const riders = near.filter((other) => players.includes(other) && standsOn(other, held, holds));
    for (const swept of [...lifts, ...leaning, ...riders, ...newlyJoinedTo(held)])
      waiting.add(swept);
  }
  return waiting;
}

/** A lift that went on would rise through its load. */
function isLiftUnder(lift: Swept, load: Swept, holds: Holds): boolean {
  // What comes under a body that is held already is only passing by.
  if (holds.has(load.body) && !holds.has(lift.body)) return false;
  return lift.body.isKinematic() && isUnder(lift, load);
}

/** A player would sink into a body that is paused under it, such as a wagon whose engine waits. */
function standsOn(player: Swept, support: Swept, holds: Holds): boolean {
  // One that steps over a body that is paused already is only passing by.
  if (holds.has(support.body) && !holds.has(player.body)) return false;
  const isAbove = touches(support.sweep, columnOf(boxAt(centreOf(player.sweep))));
  return support.body.isDynamic() && isAbove && isUnder(support, player);
}

/** It would fall through a body that is paused, or slide off a platform that has been stopped. */
function leansOn(other: Swept, support: Swept, holds: Holds): boolean {
  if (support.body.isKinematic() && !isUnder(support, other)) return false;
  const { body } = other;
  return holds.has(body) || movesAt(body, STILL) || movesAt(body, support.body.linvel());
}

function isUnder({ sweep: lower }: Swept, { sweep: upper }: Swept): boolean {
  return lower.y + lower.height < upper.y + CARRYING_OVERLAP;
}

function movesAt(body: RigidBody, velocity: Vector): boolean {
  const { x, y, z } = body.linvel();
  return Math.hypot(x - velocity.x, y - velocity.y, z - velocity.z) < RESTING_SPEED;
}
