import { type Job, wrapSlices } from '../base/job.ts';
import { FARTHEST, Priority } from '../streaming/priority.ts';
import type { Parts } from './parts.ts';

type Needs = Pick<Parts, 'jobs' | 'report' | 'wake'>;

/** After all loading, since a task may be very long. */
const PRIORITY = Priority.preload + 2 * FARTHEST;

interface Task {
  readonly job: Job;
  readonly stop: () => void;
  lastTurn: number;
}

/** Jobs that belong to no zone. They take turns, and one that is stopped still runs its `finally` blocks. */
export class Tasks {
  readonly #parts: Needs;
  readonly #tasks = new Set<Task>();
  #turns = 0;

  constructor(parts: Needs) {
    this.#parts = parts;
  }

  run(job: Job): () => void {
    const { jobs, report, wake } = this.#parts;
    const stop = () => {
      if (!this.#tasks.delete(task)) return;
      cancel();
      wake();
      // Later, since a job cannot be ended from within one of its own slices.
      Promise.resolve()
        .then(() => job.return())
        .catch(report);
    };
    const task: Task = { job, stop, lastTurn: 0 };
    const cancel = jobs.add(this.#inTurns(task), () => PRIORITY + task.lastTurn);
    this.#tasks.add(task);
    wake();
    return stop;
  }

  stopAll(): void {
    for (const { stop } of this.#tasks) stop();
  }

  *#inTurns(task: Task): Job {
    try {
      yield* wrapSlices(task.job, (slice) => {
        task.lastTurn = ++this.#turns;
        return slice();
      });
    } catch (error) {
      this.#parts.report(error);
    }
    this.#tasks.delete(task);
  }
}
