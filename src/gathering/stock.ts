import * as v from 'valibot';
import { usageError } from '../base/errors.ts';
import { type Amounts, amountsSchema, noneOf, plus } from './amounts.ts';
import { Base } from './components.ts';
import type { Thing } from './simulation/thing.ts';
import type { SimulationRunner } from './simulation-runner.ts';

export function stockOf(runner: SimulationRunner, base: string | undefined): Amounts {
  return stockIn(basesOf(runner, base), runner.kinds);
}

/** It takes effect at once, even while the simulation is behind, since stock only grows meanwhile. */
export function spend(runner: SimulationRunner, cost: Amounts, base: string | undefined): boolean {
  if (!v.is(amountsSchema, cost)) {
    throw usageError(`spend() takes whole amounts of 0 or more, not ${JSON.stringify(cost)}`);
  }
  const bases = basesOf(runner, base);
  const stock = stockIn(bases, runner.kinds);
  if (Object.entries(cost).some(([kind, amount]) => amount > (stock[kind] ?? 0))) return false;
  // By id, since the order in which they were met depends on the camera.
  bases.sort((a, b) => (a.id < b.id ? -1 : 1));
  for (let [kind, owed] of Object.entries(cost)) {
    for (const thing of bases) {
      const taken = Math.min(owed, thing.holds[kind] ?? 0);
      if (taken > 0) thing.holds = plus(thing.holds, { [kind]: -taken });
      owed -= taken;
    }
  }
  for (const { id } of bases) runner.links.sync(id);
  return true;
}

function stockIn(bases: readonly Thing[], kinds: readonly string[]): Amounts {
  return bases.reduce((total, { holds }) => plus(total, holds), noneOf(kinds));
}

/** Less those that the game has destroyed, which the simulation may have yet to come to. */
function basesOf(runner: SimulationRunner, only: string | undefined): Thing[] {
  const { world, state, links } = runner;
  const bases = only === undefined ? [...state.land.bases] : baseWithId(runner, only);
  for (const { id } of bases) links.sync(id);
  const isGone = (id: string) => state.inbox.concerns(id) && world.locate(id).state === 'destroyed';
  return bases.filter(({ id }) => !isGone(id));
}

/** None for an id that is unknown, since it may be a base's whose zone has not been read. */
function baseWithId({ world, state }: SimulationRunner, id: string): Thing[] {
  const thing = state.land.things.get(id);
  if (thing?.role === 'base') return [thing];
  if (thing || state.gatherers.has(id) || world.entity(id)?.has(Base) === false) {
    throw usageError(`"${id}" is not a base`);
  }
  return [];
}
