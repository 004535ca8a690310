import { type Job, wrapSlices } from '../base/job.ts';
import { FARTHEST, Priority } from '../streaming/priority.ts';
import type { Parts } from './parts.ts';

/** After all loading, since a task may be very long. */
const PRIORITY = Priority.preload + 2 * FARTHEST;

/** Jobs that belong to no zone. They take turns, and one that is stopped still runs its `finally` blocks. */
export class Tasks {
  readonly #parts: Pick<Parts, 'jobs' | 'report' | 'wake'>;
  readonly #stops = new Set<() => void>();
  #turns = 0;

  constructor(parts: Pick<Parts, 'jobs' | 'report' | 'wake'>) {
    this.#parts = parts;
  }

  run(job: Job): () => void {
    const { jobs, report, wake } = this.#parts;
    const stops = this.#stops;
    const stop = () => {
      if (!stops.delete(stop)) return;
      cancel();
      wake();
      // Later, since a job cannot be ended from within one of its own slices.
      Promise.resolve()
        .then(() => job.return())
        .catch(report);
    };
    let lastTurn = 0;
    const inTurn = wrapSlices(job, (slice) => {
      lastTurn = ++this.#turns;
      return slice();
    });
    function* reporting(): Job {
      try {
        yield* inTurn;
      } catch (error) {
        report(error);
      }
      stops.delete(stop);
    }
    const cancel = jobs.add(reporting(), () => PRIORITY + lastTurn);
    stops.add(stop);
    wake();
    return stop;
  }

  stopAll(): void {
    for (const stop of this.#stops) stop();
  }
}
