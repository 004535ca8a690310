import { ZonekitError } from '../../base/errors.ts';
import type { Job } from '../../base/job.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import type { ZoneObject } from '../../content/zone-object.ts';
import type { EntityRecord } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import type { Resident, WorldZone } from '../world-zone.ts';
import { inSlices } from './in-slices.ts';
import { reviveAll } from './revive.ts';
import type { WorldEntity } from './world-entity.ts';
import { entityOfZone, needsEntityAtOnce } from './zone-entity.ts';

/** Brings in a zone's entities: those drawn in it and still there, and those that came or were spawned. */
export function* populate(zone: WorldZone, resident: Resident, parts: Parts): Job {
  const { content, group, scope } = resident;
  const { population, lifecycle } = parts;
  population.roster.ofZones.add(group, zone);
  if (needsEntityAtOnce(zone, resident, parts)) entityOfZone(zone, resident, parts);
  scope.deferJob(() => zone.exposing(depopulate(resident, parts)));

  yield* inSlices(content.objects, (object) => {
    const entity = bornAtHome(object, zone, content, parts);
    // One that is as it was drawn, as most are, is plainly in its place.
    if (entity && (entity.isRevived || entity.outlivesZones)) population.add(entity, group);
    else if (entity) population.roster.add(entity, group);
  });
  yield* reviveAll(newcomersIn(zone, parts), scope, parts, { into: zone });
  // Hooks come last, so that each finds the zone's other entities there.
  yield* inSlices(group.members, (entity) => lifecycle.catchUp(entity));
  if (group.self) lifecycle.catchUp(group.self);
}

function* depopulate({ group }: Resident, { population }: Parts): Job {
  yield* inSlices(group.members, (entity) => population.retire(entity));
  if (group.self) population.retire(group.self);
  population.roster.ofZones.delete(group);
}

/** The ids of the entities that came to a zone, or were spawned in it. */
export function newcomersIn(zone: WorldZone, { ledger }: Parts): string[] {
  return [...ledger.entitiesIn(zone.key)]
    .filter(([, record]) => isNewcomer(record))
    .map(([id]) => id);
}

function isNewcomer({ birth, home, outlivesZones }: EntityRecord): boolean {
  return !outlivesZones && (birth !== undefined || home !== undefined);
}

export function bornAtHome(
  object: ZoneObject,
  home: WorldZone,
  content: ZoneContent,
  parts: Parts,
) {
  const { ledger, factory, population, zones } = parts;
  const id = home.source.idOf(object.id);
  const saved = ledger.find(id);
  const inMemory = population.roster.byId.get(id);
  const rival = rivalOf(inMemory, saved?.record, home);
  if (rival) {
    const reason = `it is left out, since ${rival} an entity with its id`;
    const place = `entity "${id}"`;
    parts.report(new ZonekitError({ code: 'duplicate-id', file: home.file, place, reason }));
  }
  if (inMemory?.provenance.kind === 'drawn' && inMemory.provenance.home !== home)
    inMemory.alsoDrawnIn = home;
  if (rival || inMemory || saved?.record.destroyed) return undefined;
  if (!saved) return factory.fromObject(object, content, home);

  // Where the author has since moved it to this zone, or removed the zone it went to, it starts here.
  const { record } = saved;
  const zone =
    (record.home ?? saved.zone.key) === home.key ? zones.withKey(saved.zone.key) : undefined;
  if (zone && zone !== home && !record.outlivesZones) return undefined;
  return factory.revive(factory.fromObject(object, content, home), record, zone);
}

/** Who else has given out the id of an entity that is drawn in `home`. */
function rivalOf(
  inMemory: WorldEntity | undefined,
  record: EntityRecord | undefined,
  home: WorldZone,
): string | undefined {
  const provenance = inMemory?.provenance;
  if (provenance?.kind === 'spawned' || record?.birth) return 'the game has spawned';
  if (provenance?.kind !== 'drawn' || provenance.home.key === home.key) return undefined;
  // One that has left its zone, or whose zone is reloading, may since have been moved by the author.
  const { id, resident, status } = provenance.home;
  const isStillThere = inMemory?.group === resident?.group && status !== 'unloading';
  return isStillThere ? `the zone "${id}" has` : undefined;
}
