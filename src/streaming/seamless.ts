import { checkAmounts } from '../base/errors.ts';
import { type Box, boxAt, inflate, translate, union } from '../base/geometry.ts';
import type { Policy, Presence } from './policy.ts';
import type { ZoneGraph } from './zone-graph.ts';
import type { ZoneNode } from './zone-node.ts';

export interface SeamlessOptions {
  /** How long a zone stays attached after the last observer leaves it. Default 3000. */
  readonly detachDelayMs?: number;
  /** How many rings of neighbours are loaded around an attached zone. Default 1. */
  readonly neighbourDepth?: number;
  /** Zones within this distance of an observer are attached too. Default 0. */
  readonly margin?: number;
  /** Zones that an observer would reach in this time are attached too. Default 0. */
  readonly lookAheadMs?: number;
}

/** Attaches the zones that observers are in, and keeps their neighbours loaded. */
export function seamless({
  detachDelayMs = 3000,
  neighbourDepth = 1,
  margin = 0,
  lookAheadMs = 0,
}: SeamlessOptions = {}): Policy {
  checkAmounts({ detachDelayMs, neighbourDepth, margin, lookAheadMs });
  return {
    detachDelayMs,
    attach(presence, graph) {
      if (margin === 0 && lookAheadMs === 0) return presence.zones;
      const reach = inflate(boxAhead(presence, lookAheadMs), margin);
      const reached = graph.triggeredBy(presence.observer.space, reach);
      return [...new Set([...presence.zones, ...reached])];
    },
    preload: (zone, graph) => withinSteps(zone, neighbourDepth, graph),
  };
}

/** The observer's box, stretched along its velocity. */
function boxAhead({ observer, zones }: Presence<ZoneNode>, ms: number): Box {
  const { velocity } = observer;
  // A teleport looks like great speed, so the stretch is at most one zone long.
  const { width, height, depth } = zones[0]?.bounds ?? observer;
  const ahead = (speed = 0, limit = 0) => Math.max(-limit, Math.min(limit, speed * ms));
  const by = {
    x: ahead(velocity.x, width),
    y: ahead(velocity.y, height),
    z: ahead(velocity.z, depth),
  };
  const box = boxAt(observer);
  return union([box, translate(box, by)]);
}

function withinSteps<Zone extends ZoneNode>(start: Zone, steps: number, graph: ZoneGraph<Zone>) {
  const stepsTo = new Map([[start, 0]]);
  // A Map's iterator visits what is added on the way, which makes this a breadth-first search.
  for (const [zone, taken] of stepsTo) {
    if (taken >= steps) break;
    for (const neighbour of graph.neighboursOf(zone)) {
      if (!stepsTo.has(neighbour)) stepsTo.set(neighbour, taken + 1);
    }
  }
  return stepsTo.keys();
}
