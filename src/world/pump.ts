import { usageError } from '../base/errors.ts';

export interface Work {
  /** Does pending work for at most about `budgetMs`, as `ms` of game time pass. */
  step(ms: number | undefined, budgetMs: number): void;
  /** `waiting` is on a download or a timer. */
  progress(): 'runnable' | 'waiting' | 'done';
  /** Releases everything. Called once, and never in the middle of a step. */
  end(): void;
}

/** `settled()` works in longer slices than a frame does, and still lets the page paint. */
const SETTLING_SLICE_MS = 12;

/** Decides when the world's work runs: in `update()`, or while `settled()` is awaited. */
export class Pump {
  readonly #work: Work;
  #isStepping = false;
  #isStopped = false;
  #hasEnded = false;
  #sleepers: (() => void)[] = [];

  constructor(work: Work) {
    this.#work = work;
  }

  /** A stop that is asked for in mid-step ends the work only after that step. */
  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** Tells any `settled()` that there may be something to do. */
  readonly wake = (): void => {
    if (this.#sleepers.length === 0) return;
    const sleepers = this.#sleepers;
    this.#sleepers = [];
    for (const resume of sleepers) resume();
  };

  step(ms: number | undefined, budgetMs: number): void {
    if (this.#isStopped) return;
    if (this.#isStepping) throw usageError('update() cannot be called from a listener or a hook');
    this.#isStepping = true;
    try {
      this.#work.step(ms, budgetMs);
    } finally {
      this.#isStepping = false;
      if (this.#isStopped) this.#end();
    }
    if (ms !== undefined) this.wake();
  }

  async settle(): Promise<void> {
    // Steps out of the listener that may have called this.
    await Promise.resolve();
    let pauseAt = performance.now() + SETTLING_SLICE_MS;
    while (!this.#isStopped) {
      this.step(undefined, pauseAt - performance.now());
      const progress = this.#isStopped ? 'done' : this.#work.progress();
      if (progress === 'done') return;
      if (progress === 'waiting') await new Promise<void>((resume) => this.#sleepers.push(resume));
      if (performance.now() < pauseAt) continue;
      await new Promise((resume) => setTimeout(resume));
      pauseAt = performance.now() + SETTLING_SLICE_MS;
    }
  }

  stop(): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    if (!this.#isStepping) this.#end();
    this.wake();
  }

  #end(): void {
    this.#work.end();
    this.#hasEnded = true;
  }
}
