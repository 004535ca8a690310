import { contains, inflate, TOUCH_DISTANCE } from '../../base/geometry.ts';
import type { Job } from '../../base/job.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';

/**
 * A model that turns out smaller than a save had it may have passed ground to another, whose index
 * entry does not show that. So its load reads those around it, and until then it keeps the saved
 * bounds, by which whoever stands there waits.
 */
export function* traceLostGround(zone: WorldZone, parts: Parts): Job {
  const { state, zones, graph } = parts;
  const { bounds, space } = zone;
  const saved = state.restoredBounds.get(zone);
  if (saved?.z !== undefined && !contains(inflate(bounds, TOUCH_DISTANCE), saved)) {
    zones.revise(zone, { bounds: saved });
    for (const other of graph.near(space, saved)) if (!other.resident) yield* measure(other, parts);
    zones.revise(zone, { bounds });
  }
  state.restoredBounds.delete(zone);
}

function* measure(zone: WorldZone, parts: Parts): Job {
  try {
    yield* parts.world.peek(zone, []);
  } catch {
    // Another zone's fault must not fail this one, and its own load reports it.
  }
}
