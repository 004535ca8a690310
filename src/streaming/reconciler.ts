import { byPriority } from '../base/by-priority.ts';
import { toZonekitError, type ZonekitError } from '../base/errors.ts';
import { finish, type Job } from '../base/job.ts';
import type { JobQueue } from '../base/job-queue.ts';
import type { RetrySchedule } from '../base/retry-schedule.ts';
import { Scope } from '../base/scope.ts';
import type { Demand } from './demand.ts';
import { Pace } from './pace.ts';
import { Priority } from './priority.ts';
import { WaitingLine } from './waiting-line.ts';
import type { ZoneNode, ZoneState } from './zone-node.ts';

/** What is happening to a zone, beside its state. */
export type ZoneStatus = 'idle' | 'queued' | 'loading' | 'unloading' | 'failed';

export interface ReconciledZone extends ZoneNode {
  state: ZoneState;
  status: ZoneStatus;
  error: ZonekitError | undefined;
}

export type ZoneChange = 'loaded' | 'attached' | 'detached' | 'unloading' | 'unloaded' | 'failed';

/** Does what the reconciler decides. */
export interface ZoneDriver<Zone> {
  /** Whatever the load takes it gives to `scope`, whose end is the whole of unloading. */
  load(zone: Zone, scope: Scope): Job;
  /** How many pieces of files have been downloaded so far. */
  piecesReceived(): number;
  announce(change: ZoneChange, zone: Zone): void;
  report(error: unknown): void;
}

/** Moves each zone from the state that it has to the state that is wanted. */
export class Reconciler<Zone extends ReconciledZone> {
  readonly #demand: Demand<Zone>;
  readonly #jobs: JobQueue;
  readonly #retries: RetrySchedule;
  readonly #driver: ZoneDriver<Zone>;
  readonly #mostLoads: () => number;
  readonly #toReview = new Set<Zone>();
  readonly #toReload = new Set<Zone>();
  readonly #priorityOf = (zone: Zone) => this.#demand.priorityOf(zone);
  /** Zones that somebody is waiting to see. */
  readonly #urgent = new WaitingLine(this.#priorityOf);
  readonly #preloads = new WaitingLine(this.#priorityOf);
  /** What cancels each load under way. */
  readonly #loads = new Map<Zone, () => void>();
  readonly #unloads = new Map<Zone, Job>();
  readonly #scopes = new Map<Zone, Scope>();
  /** Failed zones that are still wanted, until their next try. */
  readonly #failed = new Set<Zone>();
  readonly #pace = new Pace<Zone>();

  constructor(
    demand: Demand<Zone>,
    jobs: JobQueue,
    retries: RetrySchedule,
    driver: ZoneDriver<Zone>,
    mostLoads: () => number,
  ) {
    this.#demand = demand;
    this.#jobs = jobs;
    this.#retries = retries;
    this.#driver = driver;
    this.#mostLoads = mostLoads;
  }

  get hasChanges(): boolean {
    return this.#toReview.size + this.#toReload.size > 0;
  }

  /** The zones that are loading, then those that wait, the most urgent first. */
  get queue(): Zone[] {
    return [...byPriority([...this.#loads.keys()], this.#priorityOf), ...this.#waiting];
  }

  get isUnloading(): boolean {
    return this.#unloads.size > 0;
  }

  /** Whether a zone has failed since it was last asked for. */
  hasFailed(zone: Zone): boolean {
    return zone.status === 'failed' && this.#failed.has(zone) && !this.#toReload.has(zone);
  }

  /** Whether a zone is in memory, and not about to load anew. */
  isLoaded(zone: Zone): boolean {
    return zone.state !== 'unloaded' && !this.#toReload.has(zone);
  }

  /** Notes that what is wanted of a zone may have changed. */
  review(zone: Zone): void {
    this.#toReview.add(zone);
  }

  reload(zone: Zone): void {
    this.#toReload.add(zone);
  }

  /** Not part of `reconcile`, or a listener could take a zone away in the middle of a trip's switch. */
  startReloads(): void {
    for (const zone of [...this.#toReload]) {
      this.#toReload.delete(zone);
      this.#lower(zone, 'unloaded');
      this.review(zone);
      // Ahead of every load, since another zone may now have one of its entities.
      // An unload waits for no promise, so it can be in the queue twice.
      const unload = this.#unloads.get(zone);
      if (unload) this.#jobs.add(unload, () => Priority.restore);
    }
  }

  /** Makes the changes that are instant, and starts jobs for the others. */
  reconcile(nowMs: number): void {
    this.#pace.advance(nowMs, this.#driver.piecesReceived());
    // Time alone can give a neighbour its turn.
    if (!this.hasChanges && this.#preloads.size === 0) return;
    const zones = [...this.#toReview];
    this.#toReview.clear();
    for (const zone of zones) this.#lower(zone, this.#demand.stateOf(zone));
    for (const zone of zones) this.#raise(zone, this.#demand.stateOf(zone));
    this.#dispatch();
  }

  /** Unloads every zone now. Those that are wanted begin to load again at the next `reconcile`. */
  unloadAll(): void {
    for (const zone of [...this.#waiting, ...this.#scopes.keys()]) {
      this.#lower(zone, 'unloaded');
      this.review(zone);
    }
    for (const job of this.#unloads.values()) finish(job);
  }

  get #waiting(): Zone[] {
    return [...this.#urgent.inOrder, ...this.#preloads.inOrder];
  }

  #lower(zone: Zone, wanted: ZoneState): void {
    if (zone.state === 'attached' && wanted !== 'attached')
      this.#become(zone, 'loaded', 'detached');
    if (wanted !== 'unloaded') return;
    this.#failed.delete(zone);
    this.#retries.forget(zone);
    if (zone.status === 'queued') {
      this.#urgent.delete(zone);
      this.#preloads.delete(zone);
      zone.status = restingStatus(zone);
    } else if (zone.status === 'loading') {
      this.#loads.get(zone)?.();
      this.#loads.delete(zone);
      this.#pace.end(zone, false);
      this.#startUnloading(zone);
    } else if (zone.state === 'loaded') {
      this.#driver.announce('unloading', zone);
      this.#startUnloading(zone);
    }
  }

  #raise(zone: Zone, wanted: ZoneState): void {
    if (zone.state === 'loaded' && wanted === 'attached')
      this.#become(zone, 'attached', 'attached');
    if (zone.state !== 'unloaded' || wanted === 'unloaded' || this.#scopes.has(zone)) return;
    if (this.#failed.has(zone)) return;
    zone.status = 'queued';
    const isUrgent = this.#demand.isUrgent(zone);
    (isUrgent ? this.#preloads : this.#urgent).delete(zone);
    (isUrgent ? this.#urgent : this.#preloads).add(zone);
  }

  #become(zone: Zone, state: ZoneState, change: ZoneChange): void {
    zone.state = state;
    this.#driver.announce(change, zone);
  }

  #dispatch(): void {
    // Neighbours' slow downloads must not hold up a zone that somebody is standing in.
    let urgentLoads = 0;
    for (const zone of this.#loads.keys()) if (this.#demand.isUrgent(zone)) urgentLoads++;
    const most = this.#mostLoads();
    this.#startLoading(this.#urgent, most - urgentLoads);
    this.#startLoading(this.#preloads, Math.min(most - this.#loads.size, this.#pace.room(most)));
  }

  #startLoading(line: WaitingLine<Zone>, most: number): void {
    for (let count = 0; count < most; count++) {
      const zone = line.take();
      if (!zone) return;
      const scope = new Scope(zone.id, this.#driver.report);
      const priority = () => this.#priorityOf(zone);
      zone.status = 'loading';
      // A reload that was asked for earlier in this update would only abort this load.
      this.#toReload.delete(zone);
      this.#scopes.set(zone, scope);
      this.#pace.start(zone);
      this.#retries.noteStart(zone);
      this.#loads.set(zone, this.#jobs.add(this.#load(zone, scope), priority));
    }
  }

  *#load(zone: Zone, scope: Scope): Job {
    try {
      yield* this.#driver.load(zone, scope);
      zone.error = undefined;
    } catch (thrown) {
      zone.error = toZonekitError(thrown);
    }
    this.#loads.delete(zone);
    this.#pace.end(zone, !zone.error);
    this.review(zone);
    if (zone.error) {
      yield* this.#fail(zone, zone.error);
    } else {
      this.#retries.forget(zone);
      zone.status = 'idle';
      this.#become(zone, 'loaded', 'loaded');
    }
  }

  *#fail(zone: Zone, error: ZonekitError): Job {
    this.#failed.add(zone);
    yield* this.#unloadJob(zone, 'failed');
    // It may have been given up meanwhile.
    if (!this.#failed.has(zone)) return;
    this.#retries.noteFailure(zone, error, () => {
      this.#failed.delete(zone);
      this.review(zone);
    });
  }

  #startUnloading(zone: Zone): void {
    const change = zone.state === 'loaded' ? 'unloaded' : undefined;
    zone.state = 'unloaded';
    this.#jobs.add(this.#unloadJob(zone, change), () => Priority.unload);
  }

  /** The job is kept, for `unloadAll` to finish ahead of the queue. */
  #unloadJob(zone: Zone, change: ZoneChange | undefined): Job {
    const job = this.#unload(zone, change);
    zone.status = 'unloading';
    this.#unloads.set(zone, job);
    return job;
  }

  *#unload(zone: Zone, change: ZoneChange | undefined): Job {
    const scope = this.#scopes.get(zone);
    if (scope) yield* scope.close();
    this.#scopes.delete(zone);
    this.#unloads.delete(zone);
    zone.status = restingStatus(zone);
    this.review(zone);
    if (change) this.#driver.announce(change, zone);
  }
}

function restingStatus(zone: ReconciledZone): ZoneStatus {
  return zone.error ? 'failed' : 'idle';
}
