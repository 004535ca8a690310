import { usageError } from '../base/errors.ts';
import type { Box, Point } from '../base/geometry.ts';
import { TwoWayIndex } from '../base/two-way-index.ts';
import type { Demand } from './demand.ts';
import type { TrackedObserver } from './observer.ts';
import { askPolicy, type Policy } from './policy.ts';
import type { Region } from './region.ts';
import { sameZones, Whereabouts } from './whereabouts.ts';
import type { ZoneGraph } from './zone-graph.ts';
import type { ZoneNode } from './zone-node.ts';

export interface Crossing<Zone, Observer> {
  readonly event: 'entered' | 'exited';
  readonly zone: Zone;
  readonly observer: Observer;
}

interface ObserversContext<Zone extends ZoneNode, Observer> {
  readonly graph: ZoneGraph<Zone>;
  readonly demand: Demand<Zone>;
  readonly policyOf: (space: string) => Policy;
  readonly onOtherZones: (observer: Observer) => void;
  readonly onChange: () => void;
  readonly report: (error: unknown) => void;
}

/** Turns the moves of observers into demand. One that stands still costs nothing. */
export class Observers<Zone extends ZoneNode, Observer extends TrackedObserver> {
  readonly #context: ObserversContext<Zone, Observer>;
  readonly #all = new Map<Observer, Whereabouts<Zone, Observer>>();
  /** The newest observer with each id, until a step has seen it disposed of. */
  readonly #byId = new Map<string, Observer>();
  /** By the spaces in which they have searched the graph. */
  readonly #searchers = new TwoWayIndex<Whereabouts<Zone, Observer>>();
  // Lists with flags, since filling sets anew is a good part of what a crowd costs in each update.
  #changed: Whereabouts<Zone, Observer>[] = [];
  #moving: Whereabouts<Zone, Observer>[] = [];

  constructor(context: ObserversContext<Zone, Observer>) {
    this.#context = context;
  }

  get hasChanges(): boolean {
    return this.#changed.length > 0 || this.#context.graph.hasChanges;
  }

  get size(): number {
    return this.#all.size;
  }

  /** With those that have been disposed of since the last step. */
  get known(): Iterable<Observer> {
    return this.#all.keys();
  }

  *[Symbol.iterator](): Iterator<Observer> {
    for (const observer of this.#all.keys()) if (!observer.isDisposed) yield observer;
  }

  /** `create` makes the observer, which must call its argument whenever it changes. */
  add(create: (onChange: () => void) => Observer): Observer {
    const observer = create(() => this.#note(whereabouts));
    const { id, space } = observer;
    if (!this.#context.graph.hasSpace(space))
      throw usageError(`no zone is in a space named "${space}"`);
    if (id !== undefined) this.#claim(id, observer);
    const whereabouts = new Whereabouts<Zone, Observer>(observer);
    this.#all.set(observer, whereabouts);
    this.#note(whereabouts);
    return observer;
  }

  /** Undefined until the observer has been somewhere. */
  zoneOf(observer: Observer): Zone | undefined {
    return this.#all.get(observer)?.current;
  }

  /** Those that it is in or, outside every zone, last stood in. */
  zonesOf(observer: Observer): readonly Zone[] {
    return this.#all.get(observer)?.zones ?? [];
  }

  isWithdrawn(observer: Observer): boolean {
    return this.#all.get(observer)?.isWithdrawn ?? false;
  }

  /** What would be attached for an observer that stood still in a box, in a zone. */
  wouldAttach(box: Box, zone: Zone): readonly Zone[] {
    const { graph, policyOf } = this.#context;
    const { space } = zone;
    const policy = policyOf(space);
    const zones = [
      ...new Set([zone, ...(policy.isExclusive ? [] : graph.triggeredBy(space, box))]),
    ];
    return policy.attach({ observer: { ...box, space, velocity: { x: 0, y: 0 } }, zones }, graph);
  }

  /** Has an observer hold other zones, and let go of its own with no delay. */
  transfer(observer: Observer, zones: readonly Zone[]): void {
    const whereabouts = this.#all.get(observer);
    if (whereabouts) this.#hold(whereabouts, zones, 0);
    this.#context.demand.cutDelays(observer);
  }

  /** Moves an observer in one jump, to any space, with no memory of where it stood. */
  place(observer: Observer, space: string, to: Point, zone?: Zone): void {
    observer.jumpTo(space, to.x, to.y, to.z);
    const whereabouts = this.#all.get(observer);
    whereabouts?.restartIn(zone);
    if (whereabouts) this.#searchAnew(whereabouts);
    this.#context.onOtherZones(observer);
    this.bringBack(observer);
  }

  /** Takes an observer out of the world until it is placed or brought back. */
  withdraw(observer: Observer): void {
    this.#setWithdrawn(observer, true);
    this.transfer(observer, []);
  }

  bringBack(observer: Observer): void {
    this.#setWithdrawn(observer, false);
  }

  /** Measures velocities over the `ms` of game time that an update brings. */
  measure(ms: number): void {
    if (this.#changed.length + this.#moving.length === 0) return;
    for (const whereabouts of this.#changed) {
      if (!whereabouts.isMoving) this.#moving.push(whereabouts);
      whereabouts.isMoving = true;
    }
    this.#moving = this.#moving.filter((whereabouts) => {
      whereabouts.isMoving = whereabouts.observer.measure(ms);
      if (!whereabouts.isMoving) this.#markChanged(whereabouts);
      return whereabouts.isMoving;
    });
  }

  /** Brings demand up to date, and returns the borders that were crossed. */
  follow(nowMs: number): Crossing<Zone, Observer>[] {
    const { graph, demand } = this.#context;
    if (graph.hasChanges) {
      const changes = graph.takeChanges();
      demand.refresh(changes);
      for (const whereabouts of this.#searchers.underAny(changes.keys())) {
        if (whereabouts.learnOf(changes)) this.#searchAnew(whereabouts);
      }
    }
    if (this.#changed.length === 0) return [];
    const searched: Region[] = [];
    return graph.noting(searched, () => this.#followChanged(searched, nowMs));
  }

  /** The graph adds to `searched` wherever it is asked. */
  #followChanged(searched: Region[], nowMs: number): Crossing<Zone, Observer>[] {
    const { graph, policyOf, onOtherZones, report } = this.#context;
    const crossings: Crossing<Zone, Observer>[] = [];
    for (const whereabouts of this.#changed) {
      const { observer, current, zones, inside: before } = whereabouts;
      const policy = policyOf(observer.space);
      whereabouts.hasChanged = false;
      whereabouts.locate(graph, policy);
      if (whereabouts.current !== current || !sameZones(whereabouts.zones, zones))
        onOtherZones(observer);
      if (whereabouts.inside !== before) crossings.push(...crossingsOf(whereabouts, before));
      const ask = () => (whereabouts.isPresent ? policy.attach(whereabouts, graph) : []);
      this.#hold(whereabouts, askPolicy(ask, whereabouts.held, report), nowMs);
      whereabouts.hasSearched = searched.length > 0;
      while (searched.length > 0)
        this.#searchers.add((searched.pop() as Region).space, whereabouts);
      if (observer.isDisposed) this.#forget(whereabouts);
    }
    this.#changed = [];
    return crossings;
  }

  /** It always hears of its own space, where even a withdrawn observer's zone may be removed. */
  #searchAnew(whereabouts: Whereabouts<Zone, Observer>): void {
    this.#searchers.delete(whereabouts);
    this.#searchers.add(whereabouts.observer.space, whereabouts);
    this.#markChanged(whereabouts);
  }

  #claim(id: string, observer: Observer): void {
    if (this.#byId.get(id)?.isDisposed === false)
      throw usageError(`there is already an observer with the id "${id}"`);
    this.#byId.set(id, observer);
  }

  #forget(whereabouts: Whereabouts<Zone, Observer>): void {
    const { observer } = whereabouts;
    const { id } = observer;
    this.#all.delete(observer);
    this.#searchers.delete(whereabouts);
    if (id !== undefined && this.#byId.get(id) === observer) this.#byId.delete(id);
  }

  #setWithdrawn(observer: Observer, isWithdrawn: boolean): void {
    const whereabouts = this.#all.get(observer);
    if (!whereabouts) return;
    whereabouts.isWithdrawn = isWithdrawn;
    this.#note(whereabouts);
  }

  #note(whereabouts: Whereabouts<Zone, Observer>): void {
    this.#markChanged(whereabouts);
    this.#context.onChange();
  }

  #markChanged(whereabouts: Whereabouts<Zone, Observer>): void {
    if (!whereabouts.hasChanged) this.#changed.push(whereabouts);
    whereabouts.hasChanged = true;
  }

  #hold(whereabouts: Whereabouts<Zone, Observer>, wanted: readonly Zone[], nowMs: number): void {
    const { demand } = this.#context;
    const { observer, held } = whereabouts;
    if (sameZones(wanted, held)) return;
    whereabouts.held = wanted;
    for (const zone of wanted) demand.hold(zone, observer);
    for (const zone of without(held, wanted)) demand.release(zone, observer, nowMs);
  }
}

function crossingsOf<Zone extends ZoneNode, Observer extends TrackedObserver>(
  { observer, inside }: Whereabouts<Zone, Observer>,
  before: readonly Zone[],
): Crossing<Zone, Observer>[] {
  return [
    ...without(before, inside).map((zone) => ({ event: 'exited' as const, zone, observer })),
    ...without(inside, before).map((zone) => ({ event: 'entered' as const, zone, observer })),
  ];
}

function without<Zone>(zones: readonly Zone[], others: readonly Zone[]): Zone[] {
  const excluded = new Set(others);
  return zones.filter((zone) => !excluded.has(zone));
}
