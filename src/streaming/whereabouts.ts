import { type Box, boxAt, centreOf, contains, inflate, overlaps } from '../base/geometry.ts';
import { Leeway } from './leeway.ts';
import type { TrackedObserver } from './observer.ts';
import type { Policy, Presence } from './policy.ts';
import { type GraphChanges, touchesAny } from './region.ts';
import { isAbove, isTriggeredBy, type ZoneGraph } from './zone-graph.ts';
import type { ZoneNode } from './zone-node.ts';

interface Surroundings<Zone> {
  readonly box: Box;
  readonly zones: readonly Zone[];
}

/** Where one observer is. */
export class Whereabouts<Zone extends ZoneNode, Observer extends TrackedObserver>
  implements Presence<Zone>
{
  readonly observer: Observer;
  /** The zone that the observer's middle is in, or was last in. */
  current: Zone | undefined;
  /** The zones whose triggers the observer overlaps. */
  inside: readonly Zone[] = [];
  zones: readonly Zone[] = [];
  /** What the policy last attached for this observer. */
  held: readonly Zone[] = [];
  /** While set, the observer is nowhere and holds nothing. */
  isWithdrawn = false;
  /** Whether it waits to be located again. */
  hasChanged = false;
  /** Whether its velocity is being measured. */
  isMoving = false;
  /** Whether the graph was searched when it was last followed, by its policy too. */
  hasSearched = false;
  /** One search serves many small moves. */
  #surroundings: Surroundings<Zone> | undefined;
  /** Moves within it change nothing, and most moves are. */
  #leeway: Leeway | undefined;

  constructor(observer: Observer) {
    this.observer = observer;
  }

  get isPresent(): boolean {
    return !this.isWithdrawn && !this.observer.isDisposed;
  }

  /** Forgets where the observer stood, after a jump. */
  restartIn(zone: Zone | undefined): void {
    this.current = zone;
    this.zones = zone ? [zone] : [];
    this.#forgetSurroundings();
  }

  /** Returns whether it has to be followed again. */
  learnOf(changes: GraphChanges): boolean {
    const box = this.#surroundings?.box;
    const isTouched = box && touchesAny({ space: this.observer.space, box }, changes);
    const isStale = isTouched || this.current?.isRemoved || this.zones.some(isRemoved);
    if (isStale) this.#forgetSurroundings();
    return isStale || this.hasSearched;
  }

  locate(graph: ZoneGraph<Zone>, policy: Policy): void {
    const { observer } = this;
    if (this.isPresent && this.#leeway?.allows(observer)) return;
    this.#leeway = undefined;
    if (this.current?.isRemoved) this.current = undefined;
    if (this.zones.some(isRemoved)) this.zones = this.zones.filter((zone) => !isRemoved(zone));
    if (!this.isPresent) {
      if (this.inside.length > 0) this.inside = [];
      return;
    }
    const before = this.#surroundings;
    const { box, zones: nearby } = this.#surroundingsIn(graph);
    const middle = boxAt(centreOf(observer));
    this.current = this.#under(middle, nearby, graph);
    const alone = this.current ? [this.current] : [];
    const inside = policy.isExclusive
      ? alone
      : nearby.filter((zone) => isTriggeredBy(zone, observer));
    if (!sameZones(inside, this.inside)) this.inside = inside;
    if (inside.length > 0) this.zones = this.inside;
    else if (this.current && isAbove(middle, this.current)) this.zones = alone;
    else if (this.zones.length === 0) this.zones = graph.under(observer.space, observer);

    // One that has just jumped may well jump again.
    if (!before || !overlaps(before.box, observer)) return;
    if (!this.current || !overlaps(this.current.bounds, middle)) return;
    const areas = [box];
    for (const { bounds, triggers } of nearby) areas.push(bounds, ...triggers);
    this.#leeway = new Leeway(observer, areas);
  }

  #forgetSurroundings(): void {
    this.#surroundings = undefined;
    this.#leeway = undefined;
  }

  #under(middle: Box, nearby: readonly Zone[], graph: ZoneGraph<Zone>): Zone | undefined {
    const { observer, current } = this;
    if (current && overlaps(current.bounds, middle)) return current;
    const under = (box: Box) => nearby.findLast((zone) => overlaps(zone.bounds, box));
    return under(middle) ?? graph.beneath(observer.space, middle) ?? current ?? under(observer);
  }

  #surroundingsIn(graph: ZoneGraph<Zone>): Surroundings<Zone> {
    const { observer } = this;
    const known = this.#surroundings;
    if (known && contains(known.box, observer)) return known;
    const size = this.zones[0]?.bounds ?? observer;
    const box = inflate(observer, Math.min(size.width, size.height) / 2);
    const zones = graph.near(observer.space, box);
    this.#surroundings = { box, zones };
    return this.#surroundings;
  }
}

function isRemoved(zone: ZoneNode): boolean {
  return zone.isRemoved === true;
}

export function sameZones<Zone>(a: readonly Zone[], b: readonly Zone[]): boolean {
  return a === b || (a.length === b.length && a.every((zone, index) => zone === b[index]));
}
