import { type Box, contains, inflate } from '../base/geometry.ts';
import type { TrackedObserver } from './observer.ts';
import type { Presence } from './policy.ts';
import { isTriggeredBy, type ZoneGraph } from './zone-graph.ts';
import type { ZoneNode } from './zone-node.ts';

interface Surroundings<Zone> {
  readonly box: Box;
  readonly zones: readonly Zone[];
  readonly graphRevision: number;
}

/** Where one observer is. */
export class Whereabouts<Zone extends ZoneNode> implements Presence<Zone> {
  readonly observer: TrackedObserver;
  /** The zones whose triggers the observer overlaps. */
  inside: readonly Zone[] = [];
  zones: readonly Zone[] = [];
  /** What the policy last attached for this observer. */
  held: readonly Zone[] = [];
  /** One search serves many small moves. */
  #surroundings: Surroundings<Zone> | undefined;

  constructor(observer: TrackedObserver) {
    this.observer = observer;
  }

  forget(): void {
    this.zones = [];
    this.#surroundings = undefined;
  }

  locate(graph: ZoneGraph<Zone>): void {
    const { observer } = this;
    if (observer.isDisposed) {
      this.inside = this.zones = [];
      return;
    }
    const inside = this.#nearby(graph).filter((zone) => isTriggeredBy(zone, observer));
    if (!sameZones(inside, this.inside)) this.inside = inside;
    if (inside.length > 0) this.zones = this.inside;
    else if (this.zones.length === 0) this.zones = graph.under(observer.space, observer);
  }

  #nearby(graph: ZoneGraph<Zone>): readonly Zone[] {
    const { observer } = this;
    const known = this.#surroundings;
    if (known?.graphRevision === graph.revision && contains(known.box, observer))
      return known.zones;
    const size = this.zones[0]?.bounds ?? observer;
    const box = inflate(observer, Math.min(size.width, size.height) / 4);
    const zones = graph.near(observer.space, box);
    this.#surroundings = { box, zones, graphRevision: graph.revision };
    return zones;
  }
}

export function sameZones<Zone>(a: readonly Zone[], b: readonly Zone[]): boolean {
  return a === b || (a.length === b.length && a.every((zone, index) => zone === b[index]));
}
