import { translateArea } from '../base/area.ts';
import { toZonekitError } from '../base/errors.ts';
import { translate } from '../base/geometry.ts';
import { type Job, waitFor } from '../base/job.ts';
import { sameData } from '../base/plain-data.ts';
import type { Scope } from '../base/scope.ts';
import { linksOf } from '../content/exits.ts';
import { unpackZone } from '../content/packed-zone.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import { EntityGroup } from '../entities/entity-group.ts';
import { applyEdits } from '../saves/cell-edits.ts';
import { populate } from './entities/populate.ts';
import { holdPacked } from './hold-packed.ts';
import type { Parts } from './parts.ts';
import { traceLostGround } from './saving/lost-ground.ts';
import type { Resident, WorldZone } from './world-zone.ts';

/** The one way in which a zone comes into memory. Ending `scope` undoes every step. */
export function* loadZone(zone: WorldZone, scope: Scope, parts: Parts): Job {
  try {
    const packed = yield* waitFor(holdPacked(zone, zone.file, scope, parts));
    const content = yield* unpackZone(packed, zone.file);
    yield* traceLostGround(zone, translate(content.bounds, zone.origin), parts);
    correctIndex(zone, content, parts);
    const editImages = yield* applyEdits(content, parts.ledger.cellsIn(zone.key, content));
    yield* parts.images.hold([...content.images, ...editImages], zone.source, scope);
    if (content.pages) yield* parts.pagers.start(zone, content, scope);

    const resident: Resident = { scope, content, editImages, group: new EntityGroup() };
    zone.resident = resident;
    scope.defer(() => {
      zone.resident = undefined;
    });
    yield* zone.exposing(furnish(zone, resident, parts));
  } catch (error) {
    throw toZonekitError(error, zone.file);
  }
}

function* furnish(zone: WorldZone, resident: Resident, parts: Parts): Job {
  yield* populate(zone, resident, parts);
  for (const plugin of parts.plugins.all) yield* plugin.prepare?.(zone) ?? [];
}

/** The index may state a stale size, and knows nothing of what is drawn inside a map. */
export function correctIndex(zone: WorldZone, content: ZoneContent, { zones }: Parts): void {
  const bounds = translate(content.bounds, zone.origin);
  const drawn = content.triggers.map((trigger) => translateArea(trigger, zone.origin));
  const triggers = drawn.length > 0 ? drawn : [bounds];
  const links = linksOf(content, zone.entry).map((id) => zones.idSeenFrom(zone, id));
  if (sameData([bounds, triggers, links], [zone.bounds, zone.triggers, zone.links])) return;
  zones.revise(zone, { bounds, triggers, links });
}
