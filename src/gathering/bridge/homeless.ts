// Gatherers whose entities can never load again, and who would otherwise work unseen for ever.
import type { Zone } from '../../core.ts';
import type { GathererSpec } from '../simulation/records.ts';
import type { Context } from './context.ts';

export function removeIfHomeless(spec: GathererSpec, context: Context): void {
  if (isHomeless(spec, context)) context.send({ kind: 'remove', id: spec.id });
}

/** Whether it is out of memory and its zone is gone: where it was drawn, or else last stored. */
export function isHomeless({ id, drawnIn }: GathererSpec, { world }: Context): boolean {
  const zone = drawnIn === undefined ? world.locate(id).zone : world.zones.get(drawnIn);
  return !zone && !world.entity(id);
}

/** Removes the gatherers that the author has since taken out of a zone, which has just been read. */
export function removeErased({ id: zone, content }: Zone, context: Context): void {
  const { world, state } = context;
  const drawnThere = [...state.gatherersByZone.get(zone)].filter(({ id }) => !world.entity(id));
  if (drawnThere.length === 0) return;
  // An entity's id may have the name of its source in front.
  const ids = new Set(content?.objects.map(({ id }) => id));
  function isDrawn(id: string): boolean {
    const slash = id.indexOf('/');
    return ids.has(id) || (slash >= 0 && isDrawn(id.slice(slash + 1)));
  }
  for (const { id } of drawnThere) {
    // One that is about to start has been found in another zone.
    if (isDrawn(id) || state.inbox.last('start', id)) continue;
    context.send({ kind: 'remove', id, mayReturn: true });
  }
}
