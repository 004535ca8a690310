import { ZonekitError } from '../../base/errors.ts';
import { inSlices } from '../../base/in-slices.ts';
import type { Job } from '../../base/job.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import type { ZoneObject } from '../../content/zone-object.ts';
import type { EntityRecord } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import { moveOutOfWalls } from '../saving/out-of-walls.ts';
import type { Resident, WorldZone } from '../world-zone.ts';
import { reviveAll } from './revive.ts';
import type { WorldEntity } from './world-entity.ts';
import { entityOfZone, needsEntityAtOnce } from './zone-entity.ts';

/** Brings in a zone's entities: those drawn in it and still there, and those that came or were spawned. */
export function* populate(zone: WorldZone, resident: Resident, parts: Parts): Job {
  const { content, group, scope } = resident;
  const { population, lifecycle } = parts;
  const objects = yield* readyToBeBorn(zone, resident, parts);
  population.roster.ofZones.add(group, zone);
  if (needsEntityAtOnce(zone, resident, parts)) entityOfZone(zone, resident, parts);
  scope.deferJob(() => zone.exposing(depopulate(resident, parts)));

  yield* inSlices(objects, (object) => {
    const entity = bornAtHome(object, zone, content, parts);
    // One that is as it was drawn, as most are, is plainly in its place.
    if (entity && (entity.isRevived || entity.outlivesZones)) population.add(entity, group);
    else if (entity) population.roster.add(entity, group);
  });
  yield* reviveAll(newcomersIn(zone, parts), scope, parts, { into: zone });
  yield* moveOutOfWalls(zone, resident, parts);
  // Hooks come last, so that each finds the zone's other entities there.
  yield* inSlices(group.members, (entity) => lifecycle.catchUp(entity));
  if (group.self) lifecycle.catchUp(group.self);
}

/**
 * Lets a view make the looks of a zone's entities first, so that none is ever without its own. One
 * that is relocated home meanwhile is not among them, and `Relocations` brings it.
 */
function* readyToBeBorn(
  zone: WorldZone,
  { content, scope }: Resident,
  parts: Parts,
): Job<readonly ZoneObject[]> {
  if (!parts.view?.makeLooks) return content.objects;
  const due: ZoneObject[] = [];
  yield* inSlices(content.objects, (object) => {
    const id = zone.source.idOf(object.id);
    if (isDueAtHome(id, zone, parts)) due.push(object);
    else noteClash(id, zone, parts);
  });
  yield* parts.view.makeLooks(zone, content, due, scope);
  return due;
}

function* depopulate({ group }: Resident, { population }: Parts): Job {
  yield* inSlices(group.members, (entity) => population.retire(entity));
  if (group.self) population.retire(group.self);
  population.roster.ofZones.delete(group);
}

/** The record keys of the entities that came to a zone, were spawned in it, or were saved there as dying. */
export function newcomersIn(zone: WorldZone, { ledger }: Parts): string[] {
  return [...ledger.entitiesIn(zone.key)]
    .filter(([, record]) => isNewcomer(record))
    .map(([key]) => key);
}

function isNewcomer({ birth, home, dying, outlivesZones }: EntityRecord): boolean {
  return !outlivesZones && Boolean(birth || dying || home !== undefined);
}

export function bornAtHome(
  object: ZoneObject,
  home: WorldZone,
  content: ZoneContent,
  parts: Parts,
) {
  const { ledger, factory } = parts;
  const id = home.source.idOf(object.id);
  if (!isDueAtHome(id, home, parts)) {
    noteClash(id, home, parts);
    return undefined;
  }
  const entity = factory.fromObject(object, content, home);
  const saved = ledger.find(id);
  return saved ? factory.revive(entity, saved.record, savedZoneOf(id, home, parts)) : entity;
}

function isDueAtHome(id: string, home: WorldZone, parts: Parts): boolean {
  if (parts.population.roster.byId.has(id)) return false;
  const record = parts.ledger.find(id)?.record;
  if (!record) return true;
  if (record.destroyed || record.birth) return false;
  return record.outlivesZones || (savedZoneOf(id, home, parts) ?? home) === home;
}

/** For an object that `home` leaves out, in case that is because another entity has its id. */
function noteClash(id: string, home: WorldZone, { ledger, population, report }: Parts): void {
  const inMemory = population.roster.byId.get(id);
  if (inMemory?.provenance.kind === 'drawn' && inMemory.provenance.home !== home)
    inMemory.alsoDrawnIn = home;
  const rival = rivalOf(inMemory, ledger.find(id)?.record, home);
  if (!rival) return;
  const reason = `it is left out, since ${rival} an entity with its id`;
  const place = `entity "${id}"`;
  report(new ZonekitError({ code: 'duplicate-id', file: home.file, place, reason }));
}

/** None where the author has since moved it to `home`, or removed the zone it went to: it starts as drawn. */
function savedZoneOf(id: string, home: WorldZone, { ledger, zones }: Parts): WorldZone | undefined {
  const saved = ledger.find(id);
  const isFromHome = saved && (saved.record.home ?? saved.zone.key) === home.key;
  return isFromHome ? zones.withKey(saved.zone.key) : undefined;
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
