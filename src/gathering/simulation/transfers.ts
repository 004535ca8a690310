// The only rules by which resources move.
import { type Amounts, plus, totalOf, withMore } from '../amounts.ts';
import type { SimulatedGatherer } from './simulated-gatherer.ts';
import type { State } from './state.ts';
import type { Thing } from './thing.ts';

/** Takes one kind, the first of the gatherer's that the node has. */
export function harvest(gatherer: SimulatedGatherer, node: Thing, state: State): void {
  const { takes, perHarvest, intervalMs } = gatherer.settings;
  const kind = (takes ?? Object.keys(node.holds)).find((one) => node.holds[one]) as string;
  const amount = Math.min(perHarvest, gatherer.room, node.holds[kind] ?? 0);
  const { timeMs } = state;
  gatherer.carry(withMore(gatherer.cargo, kind, amount));
  gatherer.readyMs = timeMs + intervalMs;
  const event = { timeMs, gatherer: gatherer.id, node: node.id, kind, amount };
  state.notices.push({ name: 'harvested', event });
  changeNode(node, withMore(node.holds, kind, -amount), state);
}

export function deposit(gatherer: SimulatedGatherer, base: Thing, state: State): void {
  const amounts = gatherer.cargo;
  if (totalOf(amounts) === 0) return;
  gatherer.carry({});
  base.holds = plus(base.holds, amounts);
  const stock = { ...base.holds };
  const event = { timeMs: state.timeMs, gatherer: gatherer.id, base: base.id, amounts, stock };
  state.notices.push({ name: 'deposited', event });
}

export function changeNode(node: Thing, holds: Amounts, state: State): void {
  const { timeMs, agenda, land, notices } = state;
  if (node.isGone) return;
  const before = node.holds;
  node.holds = holds;
  node.isChanged = true;
  if (hasRunOut(before, holds)) {
    for (const gatherer of node.crew) if (gatherer.yieldOf(node) === 0) state.interrupt(gatherer);
  }
  if (!node.isEmpty) {
    agenda.set(node, Infinity);
  } else if (!node.isDepleted) {
    notices.push({ name: 'depleted', event: { timeMs, node: node.id } });
    node.isGone = node.regrowMs === 0;
    if (node.isGone) for (const site of land.put(node, undefined)) state.review(site);
    else agenda.set(node, timeMs + node.regrowMs);
  }
}

function hasRunOut(before: Amounts, after: Amounts): boolean {
  for (const kind in after) if (after[kind] === 0 && before[kind]) return true;
  return false;
}

export function regrow(node: Thing, state: State): void {
  node.holds = node.whole;
  state.agenda.set(node, Infinity);
  state.notices.push({ name: 'regrown', event: { timeMs: state.timeMs, node: node.id } });
  tellOfGain(node, state);
}

/** A node has gained something. Those who are steered and touch it have no other way to know. */
export function tellOfGain(node: Thing, state: State): void {
  for (const gatherer of node.crew) state.wake(gatherer);
  state.offer(node);
}
