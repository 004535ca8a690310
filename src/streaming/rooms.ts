import type { Policy } from './policy.ts';

/** Attaches exactly one room for each observer, and keeps the rooms that it leads to loaded. */
export function rooms(): Policy {
  return {
    detachDelayMs: 0,
    isExclusive: true,
    attach: ({ zones }) => zones,
    preload: (zone, graph) => graph.neighboursOf(zone),
  };
}
