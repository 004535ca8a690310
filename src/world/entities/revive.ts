import { toZonekitError } from '../../base/errors.ts';
import { inSlices } from '../../base/in-slices.ts';
import { type Job, waitFor } from '../../base/job.ts';
import { runsOf } from '../../base/runs.ts';
import { Scope } from '../../base/scope.ts';
import { imagesOfObject } from '../../content/images.ts';
import { unpackZone } from '../../content/packed-zone.ts';
import { DYING } from '../../saves/snapshot.ts';
import { holdPacked } from '../hold-packed.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import type { WorldEntity } from './world-entity.ts';

type Needs = Pick<
  Parts,
  | 'zones'
  | 'ledger'
  | 'factory'
  | 'population'
  | 'assets'
  | 'levels'
  | 'images'
  | 'view'
  | 'relocations'
  | 'report'
>;

/** A hoard may come from a whole world, whose files must not all be in memory at once. */
const HOMES_AT_ONCE = 6;

/** Record keys, by their entities' ids. */
type Keys = Map<string, string>;

/** A zone's file on its way, for the entities that were drawn in it. */
interface Reading {
  readonly home: WorldZone;
  readonly keys: Keys;
  readonly scope: Scope;
  readonly packed: Promise<ArrayBuffer>;
}

interface Revival {
  /** The zone that the entities must still be filed under. */
  readonly into?: WorldZone;
  /** Takes each entity in place of the population. Such a copy is not shown, and needs no image. */
  readonly takeCopy?: (entity: WorldEntity) => void;
}

/**
 * Brings back saved entities whose own zone is not there to do it. A save holds only what changed,
 * so one that was drawn elsewhere takes a read of that zone's file.
 */
export function* reviveAll(
  keys: readonly string[],
  scope: Scope,
  parts: Needs,
  revival: Revival = {},
): Job {
  if (keys.length === 0) return;
  const { ledger, zones, factory, relocations } = parts;
  const byHome = new Map<WorldZone, Keys>();
  yield* inSlices(keys, (key) => {
    const saved = ledger.find(key);
    if (!saved || saved.record.destroyed) return;
    const { birth, at, dying, home: homeKey = saved.zone.key } = saved.record;
    const id = dying ? key.slice(DYING.length) : key;
    if (birth) {
      const zone = zones.withKey(saved.zone.key);
      if (at && zone) admit(factory.fromBirth(id, birth, at, zone), key, parts, revival);
    } else {
      const home = zones.withKey(homeKey);
      if (home) byHome.set(home, (byHome.get(home) ?? new Map()).set(id, key));
      else relocations.noteHomeless(key, homeKey);
    }
  });
  for (const homes of runsOf([...byHome], HOMES_AT_ONCE)) {
    const readings = homes.map(([home, keys]) => startReading(home, keys, scope, parts, revival));
    for (const reading of readings) yield* reviveFrom(reading, parts, revival);
  }
  // A home that was removed meanwhile may have been added again, as it is at a restore.
  for (const [home, keys] of byHome) {
    if (home.isRemoved) yield* reviveAll([...keys.values()], scope, parts, revival);
  }
}

function startReading(
  home: WorldZone,
  keys: Keys,
  outer: Scope,
  parts: Needs,
  { takeCopy }: Revival,
): Reading {
  const scope = new Scope(outer.name, parts.report);
  outer.defer(() => scope.dispose());
  // A player's zone is often wanted next, by a load or for another entity that has left it.
  const options = takeCopy || home.isRemoved ? {} : { keep: true };
  return { home, keys, scope, packed: holdPacked(home, home.file, scope, parts, options) };
}

function* reviveFrom({ home, keys, scope, packed }: Reading, parts: Needs, revival: Revival): Job {
  try {
    const content = yield* unpackZone(yield* waitFor(packed), home.file);
    const objects = content.objects.filter((object) => keys.has(home.source.idOf(object.id)));
    const images = objects.flatMap((object) => imagesOfObject(object, content.tilesets));
    if (!revival.takeCopy) {
      yield* parts.images.hold([...new Set(images)], home.source, scope);
      yield* parts.view?.makeLooks?.(home, content, objects, scope) ?? [];
    }
    yield* inSlices(objects, (object) => {
      // Nothing can be filed under such a home, so the entity's state and its death would be lost.
      if (home.isRemoved) return;
      const entity = parts.factory.fromObject(object, content, home);
      admit(entity, keys.get(entity.id) ?? entity.id, parts, revival);
    });
  } catch (thrown) {
    const error = toZonekitError(thrown, home.file);
    if (error.transient) throw error;
    // Another zone's broken file must not fail this one. The records stay for when it is mended.
    parts.report(error);
  } finally {
    scope.dispose();
  }
}

/** The ledger is read only now, since the entity may have been destroyed or born during a wait. */
function admit(
  entity: WorldEntity,
  key: string,
  { ledger, zones, factory, population }: Needs,
  { into, takeCopy }: Revival,
): void {
  const saved = ledger.find(key);
  if (!saved || population.roster.byId.has(key)) return;
  const { destroyed, dying } = saved.record;
  if (destroyed || (dying && takeCopy)) return;
  const zone = zones.withKey(saved.zone.key);
  if (into && zone !== into) return;
  factory.revive(entity, saved.record, zone);
  if (dying) population.addDying(entity);
  else if (takeCopy) takeCopy(entity);
  else population.add(entity, into?.resident?.group);
}
