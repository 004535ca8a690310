import { byPriority } from './by-priority.ts';
import type { Job } from './job.ts';

type Step = IteratorResult<Promise<unknown> | undefined, void>;

interface Queued {
  readonly job: Job;
  readonly priority: () => number;
  isWaiting: boolean;
  /** How to go on once what it waited for has settled. */
  resume: (() => Step) | undefined;
}

/** Runs jobs in slices, the most urgent first. Jobs catch their own errors. */
export class JobQueue {
  readonly #queue = new Set<Queued>();
  readonly #onWake: () => void;

  /** `onWake` is called when a promise that a job waits for has settled. */
  constructor(onWake: () => void) {
    this.#onWake = onWake;
  }

  get isEmpty(): boolean {
    return this.#queue.size === 0;
  }

  get hasRunnable(): boolean {
    for (const queued of this.#queue) if (!queued.isWaiting) return true;
    return false;
  }

  /** A lower `priority()` runs sooner; it is asked anew at each run. Returns what cancels the job. */
  add(job: Job, priority: () => number): () => void {
    const queued: Queued = { job, priority, isWaiting: false, resume: undefined };
    this.#queue.add(queued);
    return () => void this.#queue.delete(queued);
  }

  /** Runs at least one slice, and stops when another like the last would pass `deadline`. */
  run(deadline: number): void {
    if (this.isEmpty) return;
    const runnable = [...this.#queue].filter((queued) => !queued.isWaiting);
    if (runnable.length === 0) return;
    const inOrder = byPriority(runnable, (queued) => queued.priority());
    let now = performance.now();
    for (const queued of inOrder) {
      while (!queued.isWaiting && this.#queue.has(queued)) {
        this.#advance(queued);
        const sliceMs = performance.now() - now;
        now += sliceMs;
        if (now + sliceMs > deadline) return;
      }
    }
  }

  #advance(queued: Queued): void {
    const { job, resume } = queued;
    queued.resume = undefined;
    queued.isWaiting = true;
    const { done, value: awaited } = resume ? resume() : job.next();
    if (done) {
      this.#queue.delete(queued);
    } else if (awaited) {
      awaited.then(
        (value) => this.#wake(queued, () => job.next(value)),
        (error) => this.#wake(queued, () => job.throw(error)),
      );
    } else {
      queued.isWaiting = false;
    }
  }

  #wake(queued: Queued, resume: () => Step): void {
    queued.resume = resume;
    queued.isWaiting = false;
    if (this.#queue.has(queued)) this.#onWake();
  }
}
