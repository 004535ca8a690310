import type { Box, Point } from '../base/geometry.ts';
import type { ZoneGraph } from './zone-graph.ts';
import type { ZoneNode } from './zone-node.ts';

export interface Presence<Zone extends ZoneNode> {
  readonly observer: Box & { readonly space: string; readonly velocity: Point };
  /** The zones that the observer is in or, outside every zone, those that it last stood in. */
  readonly zones: readonly Zone[];
}

/**
 * Says which state each zone should have. Both functions are pure, and are asked again only when
 * their arguments change. What no observer attaches and no attached zone preloads is unloaded.
 */
export interface Policy {
  /** How long a zone stays attached, in game time, once no observer attaches it. */
  readonly detachDelayMs: number;
  /** Whether an observer is only ever in one zone, the one under its middle, whatever it overlaps. */
  readonly isExclusive?: boolean;
  attach<Zone extends ZoneNode>(presence: Presence<Zone>, graph: ZoneGraph<Zone>): readonly Zone[];
  /** The zones to keep loaded around an attached one. `spaces` are all that the policy governs. */
  preload<Zone extends ZoneNode>(
    zone: Zone,
    graph: ZoneGraph<Zone>,
    spaces: Iterable<string>,
  ): Iterable<Zone>;
}

/** A policy may be the game's code, and one that throws must not stop every other observer. */
export function askPolicy<Zone>(
  ask: () => readonly Zone[],
  lastAnswer: readonly Zone[],
  report: (error: unknown) => void,
): readonly Zone[] {
  try {
    return ask();
  } catch (error) {
    report(error);
    return lastAnswer;
  }
}
