import { toZonekitError } from '../base/errors.ts';
import { type Box, touches, translate } from '../base/geometry.ts';
import { inSlices } from '../base/in-slices.ts';
import { finish, type Job, waitFor } from '../base/job.ts';
import { Scope } from '../base/scope.ts';
import { unpackZone } from '../content/packed-zone.ts';
import { addPage } from '../content/pages.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import type { Entity } from '../entities/entity.ts';
import { applyEdits } from '../saves/cell-edits.ts';
import { bornAtHome, newcomersIn } from './entities/populate.ts';
import { reviveAll } from './entities/revive.ts';
import type { WorldEntity } from './entities/world-entity.ts';
import { holdPacked } from './hold-packed.ts';
import type { Parts } from './parts.ts';
import type { Peek } from './world.ts';
import type { WorldZone } from './world-zone.ts';
import { correctIndex } from './zone-loader.ts';

/** Reads a zone as it would load now, with no image, hook or event, and keeps nothing. */
export function* peek(zone: WorldZone, areas: readonly Box[], parts: Parts): Job<Peek> {
  const scope = new Scope(zone.id, parts.report);
  try {
    const content = yield* unpacked(zone, zone.file, scope, parts);
    correctIndex(zone, content, parts);
    const pages = (content.pages ?? []).filter(({ bounds }) =>
      areas.some((area) => touches(area, translate(bounds, zone.origin))),
    );
    // All are asked for at once, so that they download together.
    for (const { file } of pages) holdPacked(zone, file, scope, parts).catch(() => {});
    for (const { file } of pages) addPage(content, yield* unpacked(zone, file, scope, parts));
    const entities = yield* entitiesOf(zone, content, scope, parts);
    // In one slice, the last, so that the tiles are those of the moment at which the job ends.
    finish(applyEdits(content, parts.ledger.cellsIn(zone.key, content)));
    return { content, entities };
  } catch (error) {
    throw toZonekitError(error, zone.file);
  } finally {
    scope.dispose();
  }
}

function* unpacked(zone: WorldZone, file: string, scope: Scope, parts: Parts): Job<ZoneContent> {
  return yield* unpackZone(yield* waitFor(holdPacked(zone, file, scope, parts)), file);
}

function* entitiesOf(
  zone: WorldZone,
  content: ZoneContent,
  scope: Scope,
  parts: Parts,
): Job<Entity[]> {
  const { recorder, population } = parts;
  const { byId, inTransit } = population.roster;
  const found = new Map<string, WorldEntity>();
  const addCopy = (entity: WorldEntity | undefined) => {
    if (!entity) return;
    entity.fate = 'unloaded';
    entity.unloadedInEra = population.era;
    found.set(entity.id, entity);
  };
  const addInMemory = () => {
    for (const entity of zone.resident?.group.members ?? []) found.set(entity.id, entity);
    for (const entity of inTransit.members) if (entity.zone === zone) found.set(entity.id, entity);
  };

  // First and last, since the zone may load or unload meanwhile.
  addInMemory();
  yield* inSlices(content.objects, (object) => addCopy(bornAtHome(object, zone, content, parts)));
  yield* reviveAll(newcomersIn(zone, parts), scope, parts, { into: zone, takeCopy: addCopy });
  addInMemory();
  // The ledger may still have the death of an earlier entity with the id of one in memory.
  return [...found.values()].filter(({ id }) => byId.has(id) || !recorder.isDestroyed(id));
}
