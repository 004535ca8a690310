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
  /** One for all who wait, since a server's crowd would otherwise take a step each at every wake. */
  #settling: Promise<void> | undefined;
  /** Whether `settle()` has been called since the last of its steps began. */
  #isStepOwed = false;
  #resume: (() => void) | undefined;

  constructor(work: Work) {
    this.#work = work;
  }

  /** A stop that is asked for in mid-step ends the work only after that step. */
  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  get isSettling(): boolean {
    return this.#settling !== undefined;
  }

  /** Tells any `settled()` that there may be something to do. */
  readonly wake = (): void => {
    this.#resume?.();
    this.#resume = undefined;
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

  settle(): Promise<void> {
    this.#isStepOwed = true;
    this.wake();
    this.#settling ??= this.#workUntilDone();
    return this.#settling;
  }

  stop(): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    if (!this.#isStepping) this.#end();
    this.wake();
  }

  async #workUntilDone(): Promise<void> {
    // Steps out of the listener that may have called this.
    await Promise.resolve();
    let pauseAt = performance.now() + SETTLING_SLICE_MS;
    try {
      while (!this.#isStopped) {
        this.#isStepOwed = false;
        this.step(undefined, pauseAt - performance.now());
        if (this.#isStopped) return;
        const progress = this.#isStepOwed ? 'runnable' : this.#work.progress();
        if (progress === 'done') return;
        if (progress === 'waiting') await this.#untilWoken();
        if (performance.now() < pauseAt) continue;
        await new Promise((resume) => setTimeout(resume));
        pauseAt = performance.now() + SETTLING_SLICE_MS;
      }
    } finally {
      this.#settling = undefined;
    }
  }

  #untilWoken(): Promise<void> {
    return new Promise((resume) => {
      this.#resume = resume;
    });
  }

  #end(): void {
    this.#work.end();
    this.#hasEnded = true;
  }
}
