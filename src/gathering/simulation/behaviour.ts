// What a gatherer does when its time comes.
import { totalOf } from '../amounts.ts';
import { decide } from './decide.ts';
import type { State } from './state.ts';
import type { Thing } from './thing.ts';
import { harvest, unload } from './transfers.ts';
import type { Walker } from './walker.ts';

/** One that has to wait for zones to be read stays due, and is asked again. */
export function act(walker: Walker, state: State): void {
  const [target] = walker.targets;
  if (walker.isStarting) {
    walker.isStarting = false;
    state.agenda.set(walker, state.timeMs);
  } else if (walker.settings.steered) {
    actOnContact(walker, state);
  } else if (target?.role === 'node') {
    walker.halt(state.timeMs);
    work(walker, target, state);
  } else if (walker.leg) {
    arrive(walker, target, state);
  } else {
    decide(walker, state);
  }
}

function work(walker: Walker, node: Thing, state: State): void {
  const canWork = () => walker.room > 0 && walker.yieldOf(node) > 0;
  if (canWork()) {
    state.begin(walker, 'harvesting', Math.max(state.timeMs, walker.readyMs));
    if (walker.readyMs <= state.timeMs) harvest(walker, node, state);
  }
  if (canWork()) state.agenda.set(walker, walker.readyMs);
  else state.interrupt(walker);
}

function arrive(walker: Walker, base: Thing | undefined, state: State): void {
  const { order } = walker;
  if (base) unload(walker, base, state);
  if (order?.to === 'place') walker.order = { to: 'stop' };
  if (order?.to === 'base') {
    // The base that it stands at is the nearest, and so becomes its own.
    walker.order = undefined;
    walker.home = undefined;
  }
  state.interrupt(walker);
}

function actOnContact(walker: Walker, state: State): void {
  const base = walker.targets.find(({ role }) => role === 'base');
  const node = walker.targets.find((thing) => walker.yieldOf(thing) > 0);
  if (base && totalOf(walker.cargo) > 0) unload(walker, base, state);
  if (walker.room === 0) state.idle(walker, 'full');
  else if (!node) state.idle(walker, 'no-work');
  else {
    // After a harvest it is due at once, to see whether it is full or can unload.
    state.begin(walker, 'harvesting', Math.max(state.timeMs, walker.readyMs));
    if (walker.readyMs <= state.timeMs) harvest(walker, node, state);
  }
}
