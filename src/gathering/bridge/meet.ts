import { sameData } from '../../base/plain-data.ts';
import type { Entity } from '../../core.ts';
import { remove } from '../simulation/inputs.ts';
import type { ThingSpec } from '../simulation/records.ts';
import type { Thing } from '../simulation/thing.ts';
import type { Context } from './context.ts';
import { placeOf, thingSpecOf } from './describe.ts';

/** Takes in a thing that was there all along, unless the game has done something to it that is still to count. */
export function meet(
  entity: Entity,
  role: ThingSpec['role'],
  context: Context,
  place = placeOf(entity),
): void {
  const { land, inbox } = context.state;
  if (inbox.concerns(entity.id)) return;
  const saved = land.things.get(entity.id);
  // The author has given it another class since a save.
  if (saved && saved.role !== role) remove(saved, context.state);
  else if (saved && !saved.place && role === 'node') followAuthor(saved, entity, context);
  const thing = land.things.get(entity.id) ?? land.add(thingSpecOf(entity, role, context.kinds));
  if (thing.isGone) return;
  if (!thing.place) land.put(thing, place);
  // A hook has changed it as it loaded, which reading its zone could not show.
  else if (!sameData(place, thing.place)) context.send({ kind: 'put', ...thing.spec, place });
}

/** A node from a save keeps only what has been done to it. The rest is as the map and the config now say. */
function followAuthor(node: Thing, entity: Entity, context: Context): void {
  const { state, kinds } = context;
  // An entity that is linked shows what is left, and no longer what was drawn.
  if (node.isGone || context.isInUse(node.id)) return;
  const { holds: whole, regrowMs } = thingSpecOf(entity, 'node', kinds);
  if (!node.isDepleted && sameData(node.holds, node.whole)) node.holds = whole;
  // One that is regrowing counts the new time from when it was depleted.
  if (node.isDepleted && regrowMs > 0 && regrowMs !== node.regrowMs) {
    const depletedMs = node.dueMs - node.regrowMs;
    state.agenda.set(node, Math.max(state.timeMs, depletedMs + regrowMs));
  }
  node.whole = whole;
  node.regrowMs = regrowMs;
}
