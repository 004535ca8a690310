import { toZonekitError } from '../../base/errors.ts';
import { type Job, waitFor } from '../../base/job.ts';
import { Scope } from '../../base/scope.ts';
import { imagesOfObject } from '../../content/images.ts';
import { unpackZone } from '../../content/packed-zone.ts';
import type { ZoneObject } from '../../content/zone-object.ts';
import type { EntityRecord } from '../../saves/snapshot.ts';
import { holdPacked } from '../hold-packed.ts';
import type { Parts } from '../parts.ts';
import type { Resident, WorldZone } from '../world-zone.ts';
import type { Group, WorldEntity } from './world-entity.ts';

const ENTITIES_A_SLICE = 16;

type Needs = Pick<
  Parts,
  'zones' | 'ledger' | 'factory' | 'population' | 'assets' | 'images' | 'report'
>;

/** Brings in a zone's entities: those drawn in it and still there, and those that came or were spawned. */
export function* populate(zone: WorldZone, resident: Resident, parts: Needs): Job {
  const { content, group, self, scope } = resident;
  const { population, ledger, factory } = parts;
  const saved = ledger.find(self.id);
  population.roster.groups.add(group);
  population.add(saved ? factory.revive(self, saved.record) : self, group);
  scope.deferJob(() => zone.exposing(depopulate(resident, parts)));

  yield* inSlices(content.objects, (object) => {
    const entity = bornAtHome(object, zone, resident, parts);
    if (entity) population.add(entity, group);
  });
  const newcomers = [...ledger.entitiesIn(zone.key)].filter(([, record]) => isNewcomer(record));
  yield* reviveAll(
    newcomers.map(([id]) => id),
    scope,
    parts,
    group,
  );
  // Hooks come last, so that each finds the zone's other entities there.
  yield* inSlices(group.members, (entity) => population.runHooks(entity));
  population.runHooks(self);
}

function* depopulate({ group, self }: Resident, { population }: Needs): Job {
  yield* inSlices(group.members, (entity) => population.retire(entity));
  population.retire(self);
  population.roster.groups.delete(group);
}

function isNewcomer({ birth, home, outlivesZones }: EntityRecord): boolean {
  return !outlivesZones && (birth !== undefined || home !== undefined);
}

function bornAtHome(object: ZoneObject, home: WorldZone, { content }: Resident, parts: Needs) {
  const { ledger, factory, population, zones } = parts;
  const id = home.source.idOf(object.id);
  const saved = ledger.find(id);
  if (population.roster.byId.has(id) || saved?.record.destroyed) return undefined;
  if (!saved) return factory.fromObject(object, content, home);

  // Where the author has since moved it to this zone, or removed the zone it went to, it starts here.
  const { record } = saved;
  const zone =
    (record.home ?? saved.zone.key) === home.key ? zones.withKey(saved.zone.key) : undefined;
  if (zone && zone !== home && !record.outlivesZones) return undefined;
  return factory.revive(factory.fromObject(object, content, home), record, zone);
}

/**
 * Brings back saved entities whose own zone is not there to do it. A save holds only what changed,
 * so one that was drawn elsewhere takes a read of that zone's file.
 */
export function* reviveAll(ids: readonly string[], scope: Scope, parts: Needs, group?: Group): Job {
  if (ids.length === 0) return;
  const { ledger, zones, factory } = parts;
  const byHome = new Map<WorldZone, Set<string>>();
  yield* inSlices(ids, (id) => {
    const saved = ledger.find(id);
    const zone = saved && zones.withKey(saved.zone.key);
    const { birth, at, home: homeKey = saved?.zone.key ?? '' } = saved?.record ?? {};
    const home = zones.withKey(homeKey);
    if (birth && at && zone) admit(factory.fromBirth(id, birth, at, zone), parts, group);
    else if (!birth && home) byHome.set(home, (byHome.get(home) ?? new Set<string>()).add(id));
  });
  for (const [home, drawnThere] of byHome) yield* reviveFrom(home, drawnThere, scope, parts, group);
}

function* reviveFrom(
  home: WorldZone,
  ids: Set<string>,
  scope: Scope,
  parts: Needs,
  group?: Group,
): Job {
  const reading = new Scope(scope.name, parts.report);
  scope.defer(() => reading.dispose());
  try {
    const packed = yield* waitFor(holdPacked(home, home.file, reading, parts.assets));
    const content = yield* unpackZone(packed, home.file);
    const objects = content.objects.filter((object) => ids.has(home.source.idOf(object.id)));
    const images = objects.flatMap((object) => imagesOfObject(object, content.tilesets));
    yield* parts.images.hold([...new Set(images)], home.source, reading);
    yield* inSlices(objects, (object) =>
      admit(parts.factory.fromObject(object, content, home), parts, group),
    );
  } catch (thrown) {
    const error = toZonekitError(thrown, home.file);
    if (error.transient) throw error;
    // Another zone's broken file must not fail this one. The records stay for when it is mended.
    parts.report(error);
  } finally {
    reading.dispose();
  }
}

/** The ledger is read only now, since the entity may have been destroyed or born during a wait. */
function admit(
  entity: WorldEntity,
  { ledger, zones, factory, population }: Needs,
  group?: Group,
): void {
  const saved = ledger.find(entity.id);
  if (!saved || saved.record.destroyed || population.roster.byId.has(entity.id)) return;
  const zone = zones.withKey(saved.zone.key);
  if (group && zone?.resident?.group !== group) return;
  population.add(factory.revive(entity, saved.record, zone), group);
}

function* inSlices<Item>(items: Iterable<Item>, work: (item: Item) => void): Job {
  let count = 0;
  for (const item of items) {
    work(item);
    if (++count % ENTITIES_A_SLICE === 0) yield;
  }
}
