import { usageError } from '../base/errors.ts';
import type { Point } from '../base/geometry.ts';
import type { Demand } from './demand.ts';
import { type Observer, type ObserverOptions, TrackedObserver } from './observer.ts';
import type { Policy } from './policy.ts';
import { sameZones, Whereabouts } from './whereabouts.ts';
import type { ZoneGraph } from './zone-graph.ts';
import type { ZoneNode } from './zone-node.ts';

export interface Crossing<Zone> {
  readonly event: 'entered' | 'exited';
  readonly zone: Zone;
  readonly observer: Observer;
}

export interface ObserversContext<Zone extends ZoneNode> {
  readonly graph: ZoneGraph<Zone>;
  readonly demand: Demand<Zone>;
  readonly policyOf: (space: string) => Policy;
  readonly onChange: () => void;
}

/** Turns the moves of observers into demand. One that stands still costs nothing. */
export class Observers<Zone extends ZoneNode> {
  readonly #context: ObserversContext<Zone>;
  readonly #all = new Map<TrackedObserver, Whereabouts<Zone>>();
  readonly #changed = new Set<Whereabouts<Zone>>();
  readonly #moving = new Set<Whereabouts<Zone>>();
  #graphRevision = 0;

  constructor(context: ObserversContext<Zone>) {
    this.#context = context;
  }

  get hasChanges(): boolean {
    return this.#changed.size > 0 || this.#graphRevision !== this.#context.graph.revision;
  }

  *[Symbol.iterator](): Iterator<TrackedObserver> {
    for (const observer of this.#all.keys()) if (!observer.isDisposed) yield observer;
  }

  add(options: ObserverOptions & { readonly space: string }): TrackedObserver {
    if (!this.#context.graph.hasSpace(options.space)) {
      throw usageError(`no zone is in a space named "${options.space}"`);
    }
    const onChange = () => {
      this.#changed.add(whereabouts);
      this.#context.onChange();
    };
    const whereabouts = new Whereabouts<Zone>(new TrackedObserver(options, onChange));
    this.#all.set(whereabouts.observer, whereabouts);
    onChange();
    return whereabouts.observer;
  }

  /** Moves an observer in one jump, to any space, with no memory of where it stood. */
  place(
    observer: TrackedObserver,
    space: string,
    { x, y, z }: Point & { readonly z?: number },
  ): void {
    const whereabouts = this.#all.get(observer);
    if (!whereabouts) return;
    observer.jumpTo(space, x, y, z);
    whereabouts.forget();
  }

  /** Measures velocities over the `ms` of game time that an update brings. */
  measure(ms: number): void {
    if (this.#changed.size + this.#moving.size === 0) return;
    for (const whereabouts of this.#changed) this.#moving.add(whereabouts);
    for (const whereabouts of this.#moving) {
      if (whereabouts.observer.measure(ms)) continue;
      this.#moving.delete(whereabouts);
      this.#changed.add(whereabouts);
    }
  }

  /** Brings demand up to date, and returns the borders that were crossed. */
  follow(nowMs: number): Crossing<Zone>[] {
    const { graph, demand } = this.#context;
    if (this.#graphRevision !== graph.revision) {
      this.#graphRevision = graph.revision;
      demand.refresh();
      for (const whereabouts of this.#all.values()) this.#changed.add(whereabouts);
    }
    const crossings: Crossing<Zone>[] = [];
    for (const whereabouts of this.#changed) {
      const { observer, inside: before } = whereabouts;
      whereabouts.locate(graph);
      if (whereabouts.inside !== before) crossings.push(...crossingsOf(whereabouts, before));
      this.#claim(whereabouts, nowMs);
      if (observer.isDisposed) this.#all.delete(observer);
    }
    this.#changed.clear();
    return crossings;
  }

  #claim(whereabouts: Whereabouts<Zone>, nowMs: number): void {
    const { graph, demand, policyOf } = this.#context;
    const { observer, held } = whereabouts;
    const wanted = observer.isDisposed ? [] : policyOf(observer.space).attach(whereabouts, graph);
    if (sameZones(wanted, held)) return;
    whereabouts.held = wanted;
    for (const zone of wanted) demand.hold(zone, observer);
    for (const zone of without(held, wanted)) demand.release(zone, observer, nowMs);
  }
}

function crossingsOf<Zone extends ZoneNode>(
  { observer, inside }: Whereabouts<Zone>,
  before: readonly Zone[],
): Crossing<Zone>[] {
  return [
    ...without(before, inside).map((zone) => ({ event: 'exited' as const, zone, observer })),
    ...without(inside, before).map((zone) => ({ event: 'entered' as const, zone, observer })),
  ];
}

function without<Zone>(zones: readonly Zone[], others: readonly Zone[]): Zone[] {
  const excluded = new Set(others);
  return zones.filter((zone) => !excluded.has(zone));
}
