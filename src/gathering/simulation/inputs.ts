// What follows from each thing that the game does.
import { boxAt, overlaps } from '../../base/geometry.ts';
import { sameData } from '../../base/plain-data.ts';
import { plus } from '../amounts.ts';
import { goHome } from './homes.ts';
import type { Input, Place } from './records.ts';
import type { State } from './state.ts';
import type { Thing } from './thing.ts';
import { announce, changeNode } from './transfers.ts';
import { Walker } from './walker.ts';

type Of<Kind extends Input['kind']> = Extract<Input, { kind: Kind }>;

/** Returns false if zones have to be read first. */
export function apply(input: Input, state: State): boolean {
  if (input.kind === 'hire') return hire(input, state);
  if (state.land.unread.size > 0) return false;
  if (!('id' in input)) {
    if (input.kind === 'clear') clear(input, state);
    if (input.kind === 'edit') edit(input, state);
    else reread(input, state);
    return true;
  }
  const walker = state.walkers.get(input.id);
  const thing = state.land.things.get(input.id);
  if (input.kind === 'put') put(thing ?? state.land.add(input), input.place, state);
  else if (walker) applyToWalker(input, walker, state);
  else if (thing) applyToThing(input, thing, state);
  return true;
}

/** It does not wait for its range to be read, so that all who are hired together are read for at once. */
function hire({ kind: _, ...recruit }: Of<'hire'>, state: State): boolean {
  const walker = new Walker(recruit);
  if (!recruit.settings.steered) goHome(walker, state.land);
  if (state.land.unscouted.size > 0) return false;
  state.enlist(walker, state.timeMs);
  return true;
}

function applyToWalker(input: Input, walker: Walker, state: State): void {
  if (input.kind === 'remove') {
    state.dismiss(walker);
  } else if (input.kind === 'move') {
    if (!walker.settings.steered) state.interrupt(walker);
    walker.at = { x: input.x, y: input.y };
    walker.space = input.space;
  } else if (input.kind === 'order') {
    walker.order = input.order;
    state.interrupt(walker);
  } else if (input.kind === 'configure') {
    configure(walker, input.settings, state);
  } else if (input.kind === 'touch' && walker.settings.steered) {
    walker.aimAt(input.things.flatMap((id) => state.land.things.get(id) ?? []));
    state.wake(walker);
  } else if (input.kind === 'adjust') {
    walker.carry(plus(walker.cargo, input.by));
    state.wake(walker);
  }
}

/** What it is doing goes on, unless it is taken in hand or let go. */
function configure(walker: Walker, settings: Of<'configure'>['settings'], state: State): void {
  if ((settings.steered ?? walker.settings.steered) !== walker.settings.steered) {
    state.interrupt(walker);
    walker.aimAt([]);
  }
  walker.settings = { ...walker.settings, ...settings };
  walker.carry(walker.cargo);
  state.wake(walker);
}

function applyToThing(input: Input, thing: Thing, state: State): void {
  if (input.kind === 'remove') remove(thing, state);
  if (input.kind !== 'adjust') return;
  if (thing.role === 'base') thing.holds = plus(thing.holds, input.by);
  else changeNode(thing, plus(thing.holds, input.by), state);
  if (thing.role === 'node') announce(thing, state);
}

/** With no place, it is taken off the ground. */
export function put(thing: Thing, place: Place | undefined, state: State): void {
  if (thing.isGone || (place && sameData(place, thing.place))) return;
  for (const walker of [...thing.crew]) state.interrupt(walker);
  for (const site of state.land.put(thing, place)) {
    state.review(site);
    if (thing.role !== 'obstacle') for (const walker of [...site.idle.all]) state.wake(walker);
  }
  if (thing.role === 'base') wakeTheBaseless(state);
}

export function remove(thing: Thing, state: State): void {
  put(thing, undefined, state);
  for (const walker of [...thing.crew]) walker.aimAt(walker.targets.filter((it) => it !== thing));
  state.agenda.set(thing, Infinity);
  state.land.delete(thing);
}

function edit({ zone, before, after }: Of<'edit'>, state: State): void {
  for (const site of state.land.sitesByZone.get(zone)) {
    site.ground.replace(before, after);
    state.review(site);
  }
}

/** A zone has left the world, with all that was in it. */
function clear({ zone, space, bounds }: Of<'clear'>, state: State): void {
  for (const thing of [...state.land.thingsByZone.get(zone)]) remove(thing, state);
  for (const walker of state.walkers.values()) {
    const isThere = walker.space === space && overlaps(bounds, boxAt(walker.feetAt(state.timeMs)));
    if (isThere && !walker.recruit.outlivesZones) state.dismiss(walker);
  }
}

function reread({ zone, space, bounds }: Of<'reread' | 'clear'>, state: State): void {
  const { land } = state;
  for (const site of land.sitesOver(space, bounds)) {
    for (const walker of land.renew(site).crew) state.interrupt(walker);
  }
  land.lattices.delete(zone);
  wakeTheBaseless(state);
}

function wakeTheBaseless(state: State): void {
  for (const walker of state.walkers.values()) if (walker.reason === 'no-base') state.wake(walker);
}
