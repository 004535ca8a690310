import type { Job } from './job.ts';

type Step = IteratorResult<Promise<unknown> | undefined, void>;

interface Queued {
  readonly job: Job;
  readonly priority: () => number;
  /** How to go on. Absent while the job waits for a promise. */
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
    for (const queued of this.#queue) if (queued.resume) return true;
    return false;
  }

  /** A lower `priority()` runs sooner; it is asked anew at each run. Returns what cancels the job. */
  add(job: Job, priority: () => number): () => void {
    const queued: Queued = { job, priority, resume: () => job.next() };
    this.#queue.add(queued);
    return () => void this.#queue.delete(queued);
  }

  /** Runs at least one slice, and stops when another like the last would pass `deadline`. */
  run(deadline: number): void {
    if (this.isEmpty) return;
    const runnable = [...this.#queue]
      .filter((queued) => queued.resume)
      .map((queued) => ({ queued, priority: queued.priority() }))
      .sort((a, b) => a.priority - b.priority);
    let now = performance.now();
    for (const { queued } of runnable) {
      while (queued.resume && this.#queue.has(queued)) {
        this.#advance(queued, queued.resume);
        const sliceMs = performance.now() - now;
        now += sliceMs;
        if (now + sliceMs > deadline) return;
      }
    }
  }

  #advance(queued: Queued, resume: () => Step): void {
    queued.resume = undefined;
    const { done, value: awaited } = resume();
    if (done) {
      this.#queue.delete(queued);
    } else if (awaited) {
      awaited.then(
        (value) => this.#wake(queued, () => queued.job.next(value)),
        (error) => this.#wake(queued, () => queued.job.throw(error)),
      );
    } else {
      queued.resume = () => queued.job.next();
    }
  }

  #wake(queued: Queued, resume: () => Step): void {
    queued.resume = resume;
    if (this.#queue.has(queued)) this.#onWake();
  }
}
