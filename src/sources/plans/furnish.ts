import { badFile } from '../../base/errors.ts';
import { hashOf, shuffled } from '../../base/shuffle.ts';
import { Layout } from './layout.ts';
import type { Plan, Room } from './plan.ts';
import type { PlanEntry } from './plan-entry.ts';
import { firstCutOff } from './reach.ts';
import type { Squares } from './squares.ts';

/** Rooms seldom depend on each other, so a real plan takes about one try a room. */
const MOST_TRIES = 500;

/** A template, read with one plan's legends. */
export interface Filling {
  readonly name: string;
  readonly squares: Squares;
}

interface Furnished {
  readonly layout: Layout;
  readonly choices: readonly (readonly [room: string, template: string])[];
}

/** Gives each room that is not inline one of its candidates, so that nothing is cut off. */
export function furnish(
  plan: Plan,
  candidates: ReadonlyMap<Room, readonly Filling[]>,
  { templates = {}, seed = 0 }: Pick<PlanEntry, 'templates' | 'seed'>,
): Furnished {
  const bare = new Layout(plan);
  const cutOff = firstCutOff(bare);
  if (cutOff)
    throw badFile(plan.url, `${cutOff.what} cannot be reached; ${cutOff.remedy}`, cutOff.place);

  const kept = new Map(Object.entries(templates));
  const options = [...candidates].map(([room, fillings]) => {
    const isKept = ({ name }: Filling) => Number(name === kept.get(room.id));
    const order = shuffled(fillings, hashOf(seed, room.id), ({ name }) => name);
    order.sort((a, b) => isKept(b) - isKept(a));
    return { room, fillings: fromFirstFit(bare, room, order) };
  });
  // A room that is new gives way to those that are remembered.
  options.sort((a, b) => Number(kept.has(b.room.id)) - Number(kept.has(a.room.id)));

  const found = firstMix(bare, options);
  if (found) return found;
  throw badFile(plan.url, 'no mix of templates leaves every room reachable; add a doorway');
}

/** Fills the rooms in turn, and goes back on a choice that leaves a later room none. */
function firstMix(bare: Layout, options: readonly { room: Room; fillings: Filling[] }[]) {
  let tries = 0;
  function search({ layout, choices }: Furnished): Furnished | undefined {
    const next = options[choices.length];
    if (!next) return { layout, choices };
    for (const { name, squares } of next.fillings) {
      if (++tries > MOST_TRIES) return undefined;
      const filled = layout.with(next.room, squares);
      if (firstCutOff(filled)) continue;
      const found = search({ layout: filled, choices: [...choices, [next.room.id, name]] });
      if (found) return found;
    }
    return undefined;
  }
  return search({ layout: bare, choices: [] });
}

/** Drops the leading templates that cut something off by themselves, whatever the other rooms get. */
function fromFirstFit(bare: Layout, room: Room, fillings: readonly Filling[]): Filling[] {
  const faults: string[] = [];
  for (const [index, { name, squares }] of fillings.entries()) {
    const cutOff = firstCutOff(bare.with(room, squares));
    if (!cutOff) return fillings.slice(index);
    faults.push(`${name} cuts off ${cutOff.what} at ${cutOff.place}`);
  }
  const reason = `no template fits: ${faults.join('; ')}. Move a doorway, or add a template`;
  throw badFile(bare.plan.url, reason, `room "${room.id}"`);
}
