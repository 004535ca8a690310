import { type Job, wrapSlices } from '../base/job.ts';
import { FARTHEST, Priority } from '../streaming/priority.ts';
import type { Parts } from './parts.ts';

type Needs = Pick<Parts, 'jobs' | 'report' | 'wake'>;

/** After all loading, since such a job may be very long. */
const PRIORITY = Priority.preload + 2 * FARTHEST;

interface Running {
  readonly job: Job;
  readonly stop: () => void;
  lastTurn: number;
}

/** Jobs that belong to no zone. They take turns, and one that is stopped still runs its `finally` blocks. */
export class BackgroundJobs {
  readonly #parts: Needs;
  readonly #running = new Set<Running>();
  #turns = 0;

  constructor(parts: Needs) {
    this.#parts = parts;
  }

  run(job: Job): () => void {
    const { jobs, report, wake } = this.#parts;
    const stop = () => {
      if (!this.#running.delete(running)) return;
      cancel();
      wake();
      // Later, since a job cannot be ended from within one of its own slices.
      Promise.resolve()
        .then(() => job.return())
        .catch(report);
    };
    const running: Running = { job, stop, lastTurn: 0 };
    const cancel = jobs.add(this.#inTurns(running), () => PRIORITY + running.lastTurn);
    this.#running.add(running);
    wake();
    return stop;
  }

  stopAll(): void {
    for (const { stop } of this.#running) stop();
  }

  *#inTurns(running: Running): Job {
    try {
      yield* wrapSlices(running.job, (slice) => {
        running.lastTurn = ++this.#turns;
        return slice();
      });
    } catch (error) {
      this.#parts.report(error);
    }
    this.#running.delete(running);
  }
}
