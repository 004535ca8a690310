import type { Filed } from '../../saves/ledger.ts';
import type { Parts } from '../parts.ts';
import type { Located } from '../world.ts';
import type { WorldZone } from '../world-zone.ts';
import { isLdtkId } from './ldtk-id.ts';
import { ownerOf } from './owner.ts';

type Needs = Pick<Parts, 'population' | 'ledger' | 'zones' | 'graph' | 'recorder' | 'relocations'>;

/** What became of an entity, whether or not it is in memory. */
export function locate(id: string, parts: Needs): Located {
  const { population, ledger, zones, graph, recorder, relocations } = parts;
  const entity = population.roster.byId.get(id);
  if (entity?.isVisible) return { state: 'loaded', zone: ownerOf(entity, graph), entity };
  if (entity?.zone.isRemoved) return { state: 'missing' };
  if (entity) return { state: 'unloaded', zone: ownerOf(entity, graph) };

  if (recorder.isDestroyed(id)) return { state: 'destroyed' };
  const saved = ledger.find(id);
  const zone = saved ? zoneToWaitIn(saved, zones) : zones.homeOf(id);
  if (!zone) return { state: !saved && isLdtkId(id) ? 'unloaded' : 'missing' };
  const isHomeless = !zones.withKey(saved?.record.home ?? zone.key);
  const isDue = zone.state !== 'unloaded' && !relocations.isOnItsWay(id);
  return isHomeless || isDue ? { state: 'missing' } : { state: 'unloaded', zone };
}

/** A drawn entity that was saved in a zone which the world lacks starts in its own. */
export function zoneToWaitIn(
  { zone, record }: Filed,
  zones: Parts['zones'],
): WorldZone | undefined {
  return zones.withKey(zone.key) ?? zones.withKey(record.home ?? zone.key);
}
