import type { JobQueue } from '../base/job-queue.ts';
import type { RetrySchedule } from '../base/retry-schedule.ts';
import { Demand } from './demand.ts';
import { loadsAtOnce } from './loads-at-once.ts';
import type { TrackedObserver } from './observer.ts';
import { type Crossing, Observers } from './observers.ts';
import type { Policy } from './policy.ts';
import { type ReconciledZone, Reconciler, type ZoneDriver } from './reconciler.ts';
import type { ZoneGraph } from './zone-graph.ts';

interface StreamerOptions<Zone extends ReconciledZone, Observer extends TrackedObserver> {
  readonly graph: ZoneGraph<Zone>;
  readonly jobs: JobQueue;
  readonly retries: RetrySchedule;
  readonly frameBudgetMs: number;
  readonly driver: ZoneDriver<Zone>;
  readonly policyOf: (space: string) => Policy;
  readonly onCrossing: (crossing: Crossing<Zone, Observer>) => void;
  /** Called when an observer's `zoneOf` or `zonesOf` may have changed. */
  readonly onOtherZones: (observer: Observer) => void;
  /** Called whenever there is something new for `step` to do. */
  readonly onChange: () => void;
}

/** The streaming mechanism, wired: observers, through policies, to demand, to the reconciler. */
export class Streamer<Zone extends ReconciledZone, Observer extends TrackedObserver> {
  readonly demand: Demand<Zone>;
  readonly observers: Observers<Zone, Observer>;
  readonly reconciler: Reconciler<Zone>;
  readonly #onCrossing: (crossing: Crossing<Zone, Observer>) => void;

  constructor(options: StreamerOptions<Zone, Observer>) {
    const { graph, jobs, retries, frameBudgetMs, driver, policyOf, onCrossing, onChange } = options;
    const { report } = driver;
    const review = (zone: Zone) => {
      this.reconciler.review(zone);
      onChange();
    };
    this.demand = new Demand(graph, policyOf, review, report);
    this.observers = new Observers({ ...options, demand: this.demand, report });
    const mostLoads = () => loadsAtOnce(this.observers.size, frameBudgetMs);
    this.reconciler = new Reconciler(this.demand, jobs, retries, driver, mostLoads);
    this.#onCrossing = onCrossing;
  }

  get hasChanges(): boolean {
    return this.observers.hasChanges || this.reconciler.hasChanges;
  }

  /** Answers the moves that were made at `fromMs`, and the delays that end by `toMs`. */
  step(fromMs: number, toMs: number): void {
    const crossings = this.observers.follow(fromMs);
    this.demand.expire(toMs);
    this.reconciler.reconcile(toMs);
    // Told last, so that a listener finds the zone attached if it was there to attach.
    for (const crossing of crossings) this.#onCrossing(crossing);
  }
}
