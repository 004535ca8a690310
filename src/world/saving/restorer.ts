import { toZonekitError } from '../../base/errors.ts';
import type { Job } from '../../base/job.ts';
import { Scope } from '../../base/scope.ts';
import type { Snapshot } from '../../saves/snapshot.ts';
import { Priority } from '../../streaming/priority.ts';
import { reviveAll } from '../entities/revive.ts';
import { holdPacked } from '../hold-packed.ts';
import type { Parts } from '../parts.ts';
import { fillLedger } from './fill-ledger.ts';

/** Holds the files that a restore reads for the entities that outlive zones. */
export const REVIVAL = 'revival';

interface Request {
  readonly snapshot: Snapshot;
  /** Ends with the next request. */
  readonly scope: Scope;
  /** Outlasts the next request, which finds the zones unloaded and could not hold their files. */
  readonly files: Scope;
  failure?: unknown;
}

/** Replaces a running world's state. A restore may be asked for at any time, and the last one wins. */
export class Restorer {
  /** Only while the entities that outlive zones are being brought back. */
  revival: Promise<void> | undefined;
  readonly #parts: Parts;
  /** Until its snapshot is in place. */
  #pending: Request | undefined;
  #latestScope: Scope | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The snapshot that is about to replace the state, and that already counts as the state. */
  get incoming(): Snapshot | undefined {
    return this.#pending?.snapshot;
  }

  /** Whether a restore still holds the files of the zones that were loaded before it. */
  get isHoldingFiles(): boolean {
    return this.#latestScope?.signal.aborted === false;
  }

  async restore(snapshot: Snapshot): Promise<void> {
    const { world, report } = this.#parts;
    const scope = new Scope(REVIVAL, report);
    const files = new Scope('restore', report);
    const request: Request = { snapshot, scope, files };
    this.#latestScope?.dispose();
    this.#latestScope = scope;
    this.#pending = request;
    await world.settled();
    scope.dispose();
    files.dispose();
    if (request.failure) throw request.failure;
  }

  /** Carries out a restore that was asked for. It must run outside every job and hook. */
  step(): void {
    const request = this.#pending;
    if (!request) return;
    const { snapshot, scope, files } = request;
    const { additions, travels, jobs, streamer, population, state, events } = this.#parts;
    const fail = (error: unknown) => {
      request.failure ??= error;
    };
    additions.removeAll();
    this.#holdFiles(files);
    travels.cancelAll();
    population.discardAll();
    streamer.demand.expire(Infinity);
    // Plugins come first, to add the zones that the rest of the snapshot may speak of.
    state.restore(snapshot.world, fail);
    fillLedger(snapshot, this.#parts);
    const keys = this.#sortOutTheWorldsOwn(snapshot);
    state.observers.restore(snapshot.world.observers);
    // A hook may have asked for another meanwhile.
    if (this.#pending === request) this.#pending = undefined;
    this.revival = new Promise((onRevived) => {
      const job = this.#reviveAll(keys, scope, fail, onRevived);
      scope.defer(jobs.add(job, () => Priority.restore));
    });
    events.emit('restored');
    if (!this.#pending) for (const trip of travels.followRestore()) trip.done.catch(fail);
  }

  /** Most of what is loaded or on its way is wanted again, and need not be downloaded again. */
  #holdFiles(scope: Scope): void {
    const { zones, images } = this.#parts;
    for (const zone of zones.made) {
      if (!zone.resident && zone.status !== 'loading') continue;
      void holdPacked(zone, zone.file, scope, this.#parts);
      images.holdThoseLoading(zone.id, scope);
    }
  }

  /**
   * Gives the record keys of what needs no zone. One that outlived zones only as a player, and is
   * none now, stays in its zone.
   */
  #sortOutTheWorldsOwn({ zones }: Snapshot): string[] {
    const { ledger, factory } = this.#parts;
    const keys: string[] = [];
    for (const key of Object.values(zones).flatMap(({ entities = {} }) => Object.keys(entities))) {
      const saved = ledger.find(key);
      if (saved?.record.dying === 'unloaded') keys.push(key);
      if (!saved?.record.outlivesZones) continue;
      const { outlivesZones, borrowed, ...ordinary } = saved.record;
      if (borrowed && !factory.borrowed.has(key)) ledger.file(saved.zone, key, ordinary);
      else keys.push(key);
    }
    return keys;
  }

  *#reviveAll(
    keys: string[],
    scope: Scope,
    fail: (error: unknown) => void,
    onEnd: () => void,
  ): Job {
    try {
      yield* reviveAll(keys, scope, this.#parts);
    } catch (thrown) {
      const error = toZonekitError(thrown);
      if (error.transient) this.#parts.relocations.retryLater(keys, error);
      fail(error);
    }
    this.revival = undefined;
    onEnd();
  }
}
