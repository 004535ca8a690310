import type { Parts } from '../parts.ts';
import type { Located } from '../world.ts';

/** What became of an entity, whether or not it is in memory. */
export function locate(
  id: string,
  parts: Pick<Parts, 'population' | 'ledger' | 'zones' | 'recorder'>,
): Located {
  const { population, ledger, zones, recorder } = parts;
  const entity = population.roster.byId.get(id);
  if (entity?.isVisible) return { state: 'loaded', zone: entity.zone, entity };
  if (entity) return { state: 'unloaded', zone: entity.zone };

  if (recorder.isDestroyed(id)) return { state: 'destroyed' };
  const saved = ledger.find(id);
  const zone = saved ? zones.withKey(saved.zone.key) : zones.homeOf(id);
  return zone && zone.state !== 'unloaded' ? { state: 'missing' } : { state: 'unloaded', zone };
}
