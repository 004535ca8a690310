import { columnOf } from '../base/geometry.ts';
import type { Policy } from './policy.ts';

/**
 * For spaces that lie one above another. It attaches an observer's own floor, and keeps the
 * neighbours there loaded, with what is above and below on every other floor.
 */
export function floors(): Policy {
  return {
    detachDelayMs: 0,
    attach: ({ zones }) => zones,
    preload: (zone, graph, spaces) => [
      ...graph.neighboursOf(zone),
      ...[...spaces].flatMap((space) =>
        space === zone.space ? [] : graph.under(space, columnOf(zone.bounds)),
      ),
    ],
  };
}
