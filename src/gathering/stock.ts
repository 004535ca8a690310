import * as v from 'valibot';
import { usageError } from '../base/errors.ts';
import { type Amounts, plus } from './amounts.ts';
import { amountsSchema } from './config.ts';
import type { Economy } from './economy.ts';
import type { Thing } from './simulation/thing.ts';

export function stockOf(economy: Economy, base: string | undefined): Amounts {
  const none = Object.fromEntries(economy.kinds.map((kind) => [kind, 0]));
  return basesOf(economy, base).reduce((total, { holds }) => plus(total, holds), none);
}

/** It takes effect at once, even while the simulation is behind, since stock only grows meanwhile. */
export function spend(economy: Economy, cost: Amounts, base: string | undefined): boolean {
  if (!v.is(amountsSchema, cost)) {
    throw usageError(`spend() takes whole amounts of 0 or more, not ${JSON.stringify(cost)}`);
  }
  const stock = stockOf(economy, base);
  if (Object.entries(cost).some(([kind, amount]) => amount > (stock[kind] ?? 0))) return false;
  const bases = basesOf(economy, base).sort((a, b) => (a.id < b.id ? -1 : 1));
  for (let [kind, owed] of Object.entries(cost)) {
    for (const thing of bases) {
      const taken = Math.min(owed, thing.holds[kind] ?? 0);
      if (taken > 0) thing.holds = plus(thing.holds, { [kind]: -taken });
      owed -= taken;
    }
  }
  for (const { id } of bases) economy.links.sync(id);
  return true;
}

function basesOf({ state, links }: Economy, only: string | undefined): Thing[] {
  const bases = [...state.land.bases].filter(({ id }) => only === undefined || id === only);
  for (const { id } of bases) links.sync(id);
  return bases;
}
