// Fits a restored simulation to the maps as they are drawn today, as the world does for entities.
import { boxAt, overlaps } from '../../base/geometry.ts';
import type { World, Zone } from '../../core.ts';
import type { Saved, SavedZone } from '../simulation/saving.ts';
import type { State } from '../simulation/state.ts';
import type { Context } from './context.ts';

/** Where the zones lie that gatherers may be in. */
export function zonesUnder({ land, gatherers }: State, world: World): SavedZone[] {
  const zones = new Set([...land.sitesByZone.keys()].map((id) => world.zones.get(id)));
  for (const { site, settings, space, at } of gatherers.values()) {
    if (!site || settings.steered) zones.add(world.zonesAt({ ...at, space }).at(-1));
  }
  return [...zones]
    .filter((zone) => zone !== undefined)
    .map((zone) => ({ ...zoneFieldsOf(zone), origin: { x: zone.origin.x, y: zone.origin.y } }));
}

export function zoneFieldsOf({ id, space, bounds: { x, y, width, height } }: Zone) {
  return { zone: id, space, bounds: { x, y, width, height } };
}

export function refit({ zones }: Saved, context: Context): void {
  const { world, state } = context;
  const moved = zones.flatMap(({ zone, origin, ...old }) => {
    const { x, y } = world.zones.get(zone)?.origin ?? origin;
    return x === origin.x && y === origin.y ? [] : { ...old, dx: x - origin.x, dy: y - origin.y };
  });
  for (const gatherer of state.gatherers.values()) {
    const { id, space } = gatherer;
    const { x, y } = gatherer.feetAt(state.nowMs);
    const shift = moved.find((old) => old.space === space && overlaps(old.bounds, boxAt({ x, y })));
    if (shift) context.send({ kind: 'move', id, space, x: x + shift.dx, y: y + shift.dy });
  }
  // One that was destroyed from afar, just before the save, had yet to be heard of.
  for (const { id } of [...state.gatherers.values(), ...state.land.bases]) {
    if (state.inbox.concerns(id) || world.locate(id).state !== 'destroyed') continue;
    context.send({ kind: 'remove', id });
  }
}

/** Removes the gatherers that the author has since taken out of a zone, which has just been read. */
export function removeErased({ id: zone, content }: Zone, context: Context): void {
  const { world, state } = context;
  const drawnThere = [...state.gatherersByZone.get(zone)].filter(({ id }) => !world.entity(id));
  if (drawnThere.length === 0) return;
  // An entity's id may have the name of its source in front.
  const ids = new Set(content?.objects.map(({ id }) => id));
  const isDrawn = (id: string) =>
    id.split('/').some((_, start, parts) => ids.has(parts.slice(start).join('/')));
  for (const { id } of drawnThere) if (!isDrawn(id)) context.send({ kind: 'remove', id });
}
