import type { Box } from '../../base/geometry.ts';
import type { Job } from '../../base/job.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { hasShrunk } from './rescue.ts';

/**
 * A model that turns out smaller than a save had it may have passed ground to another, whose index
 * entry does not show that. So its load reads those around it, and until then it keeps the saved
 * bounds, by which whoever stands there waits.
 */
export function* traceLostGround(zone: WorldZone, bounds: Box, parts: Parts): Job {
  const { state, graph } = parts;
  const saved = state.restoredBounds.get(zone);
  if (saved?.z !== undefined && hasShrunk(bounds, saved)) {
    for (const other of graph.near(zone.space, saved)) {
      if (other !== zone && !other.resident) yield* measure(other, parts);
    }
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
