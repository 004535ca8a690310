import type { Job } from './job.ts';

type Step = IteratorResult<Promise<unknown> | undefined, void>;

interface Task {
  readonly job: Job;
  readonly priority: () => number;
  /** How to go on. Absent while the job waits for a promise. */
  resume: (() => Step) | undefined;
}

/** Runs jobs in slices, the most urgent first. Jobs catch their own errors. */
export class JobQueue {
  readonly #tasks = new Set<Task>();
  readonly #onWake: () => void;

  /** `onWake` is called when a promise that a job waits for has settled. */
  constructor(onWake: () => void) {
    this.#onWake = onWake;
  }

  get isEmpty(): boolean {
    return this.#tasks.size === 0;
  }

  get hasRunnable(): boolean {
    for (const task of this.#tasks) if (task.resume) return true;
    return false;
  }

  /** A lower `priority()` runs sooner; it is asked anew at each run. Returns what cancels the job. */
  add(job: Job, priority: () => number): () => void {
    const task: Task = { job, priority, resume: () => job.next() };
    this.#tasks.add(task);
    return () => void this.#tasks.delete(task);
  }

  /** Runs at least one slice, and stops when another like the last would pass `deadline`. */
  run(deadline: number): void {
    if (this.isEmpty) return;
    const runnable = [...this.#tasks]
      .filter((task) => task.resume)
      .map((task) => ({ task, priority: task.priority() }))
      .sort((a, b) => a.priority - b.priority);
    let now = performance.now();
    for (const { task } of runnable) {
      while (task.resume && this.#tasks.has(task)) {
        this.#advance(task, task.resume);
        const sliceMs = performance.now() - now;
        now += sliceMs;
        if (now + sliceMs > deadline) return;
      }
    }
  }

  #advance(task: Task, resume: () => Step): void {
    task.resume = undefined;
    const { done, value: awaited } = resume();
    if (done) {
      this.#tasks.delete(task);
    } else if (awaited) {
      awaited.then(
        (value) => this.#wake(task, () => task.job.next(value)),
        (error) => this.#wake(task, () => task.job.throw(error)),
      );
    } else {
      task.resume = () => task.job.next();
    }
  }

  #wake(task: Task, resume: () => Step): void {
    task.resume = resume;
    if (this.#tasks.has(task)) this.#onWake();
  }
}
