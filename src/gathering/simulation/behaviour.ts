// What a gatherer does when its time comes.
import { decide } from './decide.ts';
import type { SimulatedGatherer } from './simulated-gatherer.ts';
import type { State } from './state.ts';
import type { Thing } from './thing.ts';
import { deposit, harvest } from './transfers.ts';

/** One that has to wait for zones to be read stays due, and is asked again. */
export function act(gatherer: SimulatedGatherer, state: State): void {
  const [target] = gatherer.targets;
  if (gatherer.isStarting) {
    gatherer.isStarting = false;
    state.agenda.set(gatherer, state.timeMs);
  } else if (gatherer.settings.steered) {
    actOnContact(gatherer, state);
  } else if (target && !target.place) {
    // Its zone has been read since a restore, and no longer has it.
    state.interrupt(gatherer);
  } else if (target?.role === 'node') {
    gatherer.halt(state.timeMs);
    work(gatherer, target, state);
  } else if (gatherer.leg) {
    arrive(gatherer, target, state);
  } else {
    decide(gatherer, state);
  }
}

function work(gatherer: SimulatedGatherer, node: Thing, state: State): void {
  const canWork = () => gatherer.room > 0 && gatherer.yieldOf(node) > 0;
  if (canWork()) harvestWhenReady(gatherer, node, state);
  if (canWork()) state.agenda.set(gatherer, gatherer.readyMs);
  else state.interrupt(gatherer);
}

function arrive(gatherer: SimulatedGatherer, base: Thing | undefined, state: State): void {
  const { order } = gatherer;
  if (base) deposit(gatherer, base, state);
  if (order?.to === 'place') gatherer.order = { to: 'stop' };
  if (order?.to === 'base') {
    // The base that it stands at is the nearest, and so becomes its own.
    gatherer.order = undefined;
    gatherer.baseId = undefined;
  }
  state.interrupt(gatherer);
}

function actOnContact(gatherer: SimulatedGatherer, state: State): void {
  const base = gatherer.targets.find(({ role }) => role === 'base');
  const node = gatherer.targets.find((thing) => gatherer.yieldOf(thing) > 0);
  if (base) deposit(gatherer, base, state);
  if (gatherer.room === 0) state.idle(gatherer, 'full');
  else if (!node) state.idle(gatherer, 'no-work');
  else harvestWhenReady(gatherer, node, state);
}

/** After a harvest it is due again at once, unless the caller says otherwise. */
function harvestWhenReady(gatherer: SimulatedGatherer, node: Thing, state: State): void {
  state.begin(gatherer, 'harvesting', Math.max(state.timeMs, gatherer.readyMs));
  if (gatherer.readyMs <= state.timeMs) harvest(gatherer, node, state);
}
