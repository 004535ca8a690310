import { translateArea } from '../base/area.ts';
import { toZonekitError } from '../base/errors.ts';
import { translate } from '../base/geometry.ts';
import { type Job, waitFor } from '../base/job.ts';
import type { Scope } from '../base/scope.ts';
import { unpackZone } from '../content/packed-zone.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import { Entity } from '../entities/entity.ts';
import type { ZoneGraph } from '../streaming/zone-graph.ts';
import { holdPacked } from './hold-packed.ts';
import type { Images } from './images.ts';
import { Pager, type PagerContext } from './pager.ts';
import type { Plugin } from './plugin.ts';
import type { Resident, WorldZone } from './world-zone.ts';

const ENTITIES_A_SLICE = 64;

export interface LoadingContext extends PagerContext {
  readonly pagers: Map<WorldZone, Pager>;
  readonly images: Images;
  readonly graph: ZoneGraph<WorldZone>;
  readonly plugins: readonly Plugin[];
  readonly entities: Map<string, Entity>;
}

/** The one way in which a zone comes into memory. Ending `scope` undoes every step. */
export function* loadZone(zone: WorldZone, scope: Scope, context: LoadingContext): Job {
  try {
    const packed = yield* waitFor(holdPacked(zone, zone.file, scope, context.assets));
    const content = yield* unpackZone(packed, zone.file);
    correctIndex(zone, content, context.graph);
    yield* context.images.hold(content.images, zone.source, scope);
    if (content.pages)
      yield* startPaging(zone, new Pager(zone, content, scope, context), scope, context);

    const props = zone.source.propsOf(content.props);
    zone.resident = { scope, content, props, entities: new Set() };
    scope.defer(() => {
      zone.resident = undefined;
    });
    yield* createEntities(zone, zone.resident, context.entities);
    for (const plugin of context.plugins) yield* plugin.prepare?.(zone) ?? [];
  } catch (error) {
    throw toZonekitError(error, zone.file);
  }
}

function* startPaging(
  zone: WorldZone,
  pager: Pager,
  scope: Scope,
  { pagers }: LoadingContext,
): Job {
  yield* pager.loadFirst();
  pagers.set(zone, pager);
  scope.defer(() => pagers.delete(zone));
}

/** The index may state a stale size, and knows nothing of what is drawn inside a map. */
function correctIndex(zone: WorldZone, content: ZoneContent, graph: ZoneGraph<WorldZone>): void {
  const bounds = translate(content.bounds, zone.origin);
  const drawn = content.triggers.map((trigger) => translateArea(trigger, zone.origin));
  const triggers = drawn.length > 0 ? drawn : [bounds];
  const localLinks = new Set([...(zone.entry.links ?? []), ...content.links]);
  const links = [...localLinks].map((id) => zone.source.idOf(id));
  const before = JSON.stringify([zone.bounds, zone.triggers, zone.links]);
  if (JSON.stringify([bounds, triggers, links]) === before) return;
  graph.revise(zone, () => Object.assign(zone, { bounds, triggers, links }));
}

function* createEntities(zone: WorldZone, resident: Resident, byId: Map<string, Entity>): Job {
  const { source, origin } = zone;
  const { content, entities, scope } = resident;
  scope.deferJob(function* () {
    for (const entity of entities) {
      byId.delete(entity.id);
      entities.delete(entity);
      if (entities.size % ENTITIES_A_SLICE === 0) yield;
    }
  });
  for (const object of content.objects) {
    const id = source.idOf(object.id);
    const entity = new Entity(id, source.propsOf(object.props), object, content, origin);
    byId.set(id, entity);
    entities.add(entity);
    if (entities.size % ENTITIES_A_SLICE === 0) yield;
  }
}
