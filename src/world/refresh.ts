import type { WorldEntity } from './entities/world-entity.ts';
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
  const keys = new Set(changed.map(({ key }) => key));
  const stale = entitiesDrawnIn(keys, parts);
  for (const entity of stale) entity.isStale = true;
  const holders = stale.flatMap(({ zone, alsoDrawnIn }) => [zone, alsoDrawnIn ?? zone]);
  for (const zone of new Set([...changed, ...holders, ...zonesDueEntitiesOf(keys, parts)])) {
    zone.reload();
    events.emit('refreshed', zone);
  }
}

/** Less those that outlive zones, which stay as they are. */
function entitiesDrawnIn(keys: ReadonlySet<string>, { population }: Needs): WorldEntity[] {
  return [...population.roster.byId.values()].filter(
    ({ provenance, outlivesZones }) =>
      provenance.kind === 'drawn' && !outlivesZones && keys.has(provenance.home.key),
  );
}

/** The zones under which an entity is filed that was drawn in a zone with one of `keys`. */
function* zonesDueEntitiesOf(
  keys: ReadonlySet<string | undefined>,
  { zones, ledger }: Needs,
): Iterable<WorldZone> {
  for (const zone of zones.made) {
    for (const [, { home, outlivesZones }] of ledger.entitiesIn(zone.key)) {
      if (keys.has(home) && !outlivesZones) yield zone;
    }
  }
}
