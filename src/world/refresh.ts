import type { Parts } from './parts.ts';
import type { WorldZone } from './world-zone.ts';

type Needs = Pick<Parts, 'assets' | 'zones' | 'ledger' | 'population' | 'events'>;

/** Forgets changed files, and reloads the zones that may use them. */
export function refresh(locations: readonly (string | URL)[], parts: Needs): void {
  const { assets, zones, events } = parts;
  const files = locations.map((location) => assets.resolve(location));
  const changed = zones.forget(files);
  // A zone's cached content has its tilesets and templates in it.
  assets.forget([...files, ...changed.map(({ file }) => file)]);
  for (const zone of new Set([...changed, ...zonesWithEntitiesOf(changed, parts)])) {
    zone.reload();
    events.emit('refreshed', zone);
  }
}

/** The zones that have, or are due, an entity that was drawn in one of `homes`. */
function* zonesWithEntitiesOf(
  homes: readonly WorldZone[],
  { zones, ledger, population }: Needs,
): Iterable<WorldZone> {
  const keys = new Set<string | undefined>(homes.map(({ key }) => key));
  for (const { provenance, outlivesZones, zone, alsoDrawnIn } of population.roster.byId.values()) {
    if (provenance.kind !== 'drawn' || outlivesZones || !keys.has(provenance.home.key)) continue;
    yield zone;
    if (alsoDrawnIn) yield alsoDrawnIn;
  }
  for (const zone of zones.made) {
    for (const [, { home, outlivesZones }] of ledger.entitiesIn(zone.key)) {
      if (keys.has(home) && !outlivesZones) yield zone;
    }
  }
}
