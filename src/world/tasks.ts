import type { Job } from '../base/job.ts';
import { Priority } from '../streaming/priority.ts';
import type { Parts } from './parts.ts';

/** After what observers wait to see, and before what they only may. */
const PRIORITY = (Priority.unload + Priority.preload) / 2;

/** Jobs that belong to no zone. One that is stopped still runs its `finally` blocks. */
export class Tasks {
  readonly #parts: Pick<Parts, 'jobs' | 'report' | 'wake'>;
  readonly #stops = new Set<() => void>();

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
    function* reporting(): Job {
      try {
        yield* job;
      } catch (error) {
        report(error);
      }
      stops.delete(stop);
    }
    const cancel = jobs.add(reporting(), () => PRIORITY);
    stops.add(stop);
    wake();
    return stop;
  }

  stopAll(): void {
    for (const stop of this.#stops) stop();
  }
}
