// What follows from each thing that the game does.
import { boxAt, overlaps } from '../../base/geometry.ts';
import { sameData } from '../../base/plain-data.ts';
import { type Amounts, plus } from '../amounts.ts';
import { endOf, stretchedFrom } from '../paths/leg.ts';
import type { Settings } from '../settings.ts';
import { joinBase } from './ranges.ts';
import type { Input, InputOf, Place } from './records.ts';
import { stirIfRedrawn } from './redrawn.ts';
import { SimulatedGatherer } from './simulated-gatherer.ts';
import type { State } from './state.ts';
import type { Thing } from './thing.ts';
import { changeNode, tellOfGain } from './transfers.ts';

/** Returns false if zones have to be read first. */
export function apply(input: Input, state: State): boolean {
  if (input.kind === 'start') return start(input, state);
  // Such an input drops ranges, so it would be a waste to read them first.
  const changesZones = input.kind === 'reread' || state.zoneBatch !== undefined;
  if (state.land.unread.size > 0 && !changesZones) return false;
  if (input.kind === 'edit') edit(input, state);
  else if (input.kind === 'reread') reread(input, state);
  else if (input.kind === 'clear') clear(input, state);
  else applyToEntity(input, state);
  return true;
}

function applyToEntity(input: Extract<Input, { id: string }>, state: State): void {
  const gatherer = state.gatherers.get(input.id);
  const thing = state.land.things.get(input.id);
  if (input.kind === 'put') put(thing ?? state.land.add(input), input.place, state);
  else if (gatherer) applyToGatherer(input, gatherer, state);
  else if (thing && input.kind === 'remove') demolish(thing, state);
  else if (thing && input.kind === 'adjust') adjust(thing, input.by, state);
}

/** It does not wait for its range to be read, so that all who start together are read for at once. */
function start({ kind: _, ...spec }: InputOf<'start'>, state: State): boolean {
  const gatherer = new SimulatedGatherer(spec);
  const kept = state.kept.get(spec.id);
  if (kept) {
    gatherer.setSettings({ ...spec.settings, ...kept.upgrades });
    gatherer.carry(kept.cargo);
  }
  if (!gatherer.settings.steered) joinBase(gatherer, state.land);
  if (state.land.unscouted.size > 0) return false;
  state.kept.delete(spec.id);
  state.addGatherer(gatherer, state.timeMs);
  return true;
}

function applyToGatherer(input: Input, gatherer: SimulatedGatherer, state: State): void {
  if (input.kind === 'remove') {
    const { id, spec, upgrades, cargo } = gatherer;
    if (input.mayReturn) state.kept.set(id, { id, drawnIn: spec.drawnIn, upgrades, cargo });
    state.removeGatherer(gatherer);
  } else if (input.kind === 'move') {
    if (!gatherer.settings.steered) state.interrupt(gatherer);
    gatherer.at = { x: input.x, y: input.y };
    gatherer.space = input.space;
  } else if (input.kind === 'order' && !gatherer.settings.steered) {
    gatherer.order = input.order;
    state.interrupt(gatherer);
  } else if (input.kind === 'configure') {
    configure(gatherer, input.settings, state);
  } else if (input.kind === 'retune') {
    retune(gatherer, input.settings, state);
  } else if (input.kind === 'touch' && gatherer.settings.steered) {
    state.aim(gatherer, state.land.thingsWithIds(input.things));
    state.wake(gatherer);
  } else if (input.kind === 'adjust') {
    gatherer.carry(plus(gatherer.cargo, input.by));
    state.wake(gatherer);
  }
}

/** The author has changed its settings. Those that the game had changed stay as they are. */
function retune(gatherer: SimulatedGatherer, settings: Settings, state: State): void {
  const { upgrades } = gatherer;
  gatherer.spec = { ...gatherer.spec, settings };
  configure(gatherer, { ...settings, ...upgrades }, state);
}

/** What it is doing goes on, unless it is taken in hand or let go. */
function configure(gatherer: SimulatedGatherer, settings: Partial<Settings>, state: State): void {
  if ((settings.steered ?? gatherer.settings.steered) !== gatherer.settings.steered) {
    state.interrupt(gatherer);
    state.aim(gatherer, []);
  }
  const { leg, settings: before } = gatherer;
  gatherer.setSettings({ ...before, ...settings });
  if (leg && gatherer.settings.speed !== before.speed) {
    gatherer.leg = stretchedFrom(leg, state.timeMs, before.speed / gatherer.settings.speed);
    state.agenda.set(gatherer, endOf(gatherer.leg).timeMs);
  }
  state.wake(gatherer);
}

function adjust(thing: Thing, by: Amounts, state: State): void {
  const holds = plus(thing.holds, by);
  if (thing.role === 'base') {
    thing.holds = holds;
    return;
  }
  changeNode(thing, holds, state);
  tellOfGain(thing, state);
}

/** With no place, it is taken off the ground. */
export function put(thing: Thing, place: Place | undefined, state: State): void {
  if (thing.isGone || (place && sameData(place, thing.place))) return;
  for (const gatherer of [...thing.crew]) state.interrupt(gatherer);
  for (const site of state.land.put(thing, place)) {
    state.review(site);
    if (thing.role !== 'obstacle') for (const gatherer of [...site.idle.all]) state.wake(gatherer);
  }
  if (thing.role === 'base') state.wakeTheBaseless();
}

/** A base that has been built again under its id already holds the new one's stock, so it only leaves the ground. */
function demolish(thing: Thing, state: State): void {
  const isRebuilt = thing.role === 'base' && state.inbox.last('put', thing.id)?.role === 'base';
  if (isRebuilt) {
    put(thing, undefined, state);
    // Or its gatherers would give up their orders to walk back to where it was.
    thing.spot = undefined;
  } else {
    remove(thing, state);
  }
}

export function remove(thing: Thing, state: State): void {
  put(thing, undefined, state);
  for (const gatherer of [...thing.crew])
    gatherer.aimAt(gatherer.targets.filter((it) => it !== thing));
  state.agenda.set(thing, Infinity);
  state.land.delete(thing);
}

function edit({ zone, before, after }: InputOf<'edit'>, state: State): void {
  for (const site of state.land.sitesByZone.get(zone)) {
    site.ground.replace(before, after);
    state.review(site);
  }
}

/** A zone has left the world, with all that was in it. */
function clear(input: InputOf<'clear'>, state: State): void {
  const { zone, space, bounds } = input;
  for (const thing of [...state.land.thingsByZone.get(zone)]) remove(thing, state);
  for (const gatherer of state.gatherers.values()) {
    const isThere =
      gatherer.space === space && overlaps(bounds, boxAt(gatherer.feetAt(state.timeMs)));
    if (isThere && !gatherer.spec.outlivesZones) state.removeGatherer(gatherer);
  }
  state.land.outgrown.delete(zone);
  reread(input, state);
}

function reread({ kind, zone, space, bounds }: InputOf<'reread' | 'clear'>, state: State): void {
  const { land } = state;
  state.zoneBatch = kind;
  // One that has no zone left will not be read, so it is compared at once.
  for (const site of land.sitesOver(space, bounds)) stirIfRedrawn(land.renew(site), state);
  land.lattices.delete(zone);
  state.wakeTheBaseless();
}
