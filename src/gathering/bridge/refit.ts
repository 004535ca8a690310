// Fits a restored simulation to today's maps and config, as the world does for entities.
import { boxAt, contains, overlaps, type Point, translate } from '../../base/geometry.ts';
import { movedBy } from '../../base/moved-by.ts';
import { zonesIn } from '../../base/zones-in.ts';
import type { World } from '../../core.ts';
import { noneOf } from '../amounts.ts';
import { gatherersIn, type Saved, type SavedZone } from '../simulation/saving.ts';
import type { State } from '../simulation/state.ts';
import type { Context } from './context.ts';
import { flat, topZoneAt, zoneFieldsOf } from './describe.ts';
import { isHomeless } from './homeless.ts';

/** Where the zones lie that gatherers may be in, or were drawn in. */
export function zonesUnder({ land, gatherers, gatherersByZone }: State, world: World): SavedZone[] {
  const ids = [...land.sitesByZone.keys(), ...gatherersByZone.keys(), ...land.outgrown.keys()];
  const zones = new Set(ids.map((id) => world.zones.get(id)));
  for (const { site, settings, space, at, order } of gatherers.values()) {
    if (!site || settings.steered) zones.add(topZoneAt(world, space, at));
    if (order?.to === 'place') zones.add(topZoneAt(world, space, order));
  }
  return [...zones]
    .filter((zone) => zone !== undefined)
    .map((zone) => ({
      ...zoneFieldsOf(zone),
      ...land.outgrown.get(zone.id),
      key: zone.entry.key,
      origin: { x: zone.origin.x, y: zone.origin.y },
      stated: flat(zone.entry.bounds),
    }));
}

/** A save with today's id for each zone that has been renamed since, as an LDtk level can be. */
export function withPresentIds(saved: Saved, world: World): Saved {
  const renamed = new Map<unknown, string>();
  for (const { zone: id, space, key } of saved.zones) {
    if (key === undefined || world.zones.get(id)?.entry.key === key) continue;
    const present = zonesIn(world, space).find(({ entry }) => entry.key === key);
    if (present) renamed.set(id, present.id);
  }
  if (renamed.size === 0) return saved;
  return JSON.parse(JSON.stringify(saved), (field, value) =>
    field === 'zone' || field === 'drawnIn' ? (renamed.get(value) ?? value) : value,
  );
}

export function refit(saved: Saved, context: Context): void {
  const { world, state, kinds } = context;
  followTrueBounds(saved.zones, context);
  followMovedZones(saved.zones, context);
  for (const base of state.land.bases) base.holds = { ...noneOf(kinds), ...base.holds };
  for (const { id, drawnIn } of gatherersIn(saved).filter((spec) => isHomeless(spec, context)))
    context.send({ kind: 'remove', id, mayReturn: drawnIn !== undefined });
  // One that was destroyed from afar, just before the save, had yet to be heard of.
  for (const { id } of [...state.gatherers.values(), ...state.land.things.values()]) {
    if (state.inbox.concerns(id) || world.locate(id).state !== 'destroyed') continue;
    context.send({ kind: 'remove', id });
  }
}

/** The index may understate a map's size, and finds it by its true one only once it has been read. */
function followTrueBounds(zones: readonly SavedZone[], { world, state }: Context): void {
  const { land } = state;
  for (const { zone: id, space, bounds, stated = bounds } of zones) {
    if (contains(stated, bounds) || world.zones.get(id)?.space !== space) continue;
    land.outgrown.set(id, { space, bounds });
    land.unscouted.add(id);
    for (const site of land.sitesLacking(id, space, bounds)) land.include(site, id);
  }
}

function followMovedZones(zones: readonly SavedZone[], context: Context): void {
  const { world, state } = context;
  const moved = zones.flatMap(({ zone, origin, stated, ...old }) => {
    const by = movedBy({ origin, bounds: stated }, world.zones.get(zone)?.entry);
    return by.x === 0 && by.y === 0 ? [] : { ...old, by };
  });
  function shifted<Where extends Point>(point: Where, space: string): Where {
    const shift = moved.find((old) => old.space === space && overlaps(old.bounds, boxAt(point)));
    return shift ? translate(point, shift.by) : point;
  }
  for (const base of state.land.bases) base.spot &&= shifted(base.spot, base.spot.space);
  for (const gatherer of state.gatherers.values()) {
    const { id, space, order } = gatherer;
    const feet = gatherer.feetAt(state.nowMs);
    const to = shifted(feet, space);
    if (to !== feet) context.send({ kind: 'move', id, space, x: to.x, y: to.y });
    if (order && order.to !== 'stop') gatherer.order = shifted(order, space);
  }
}
