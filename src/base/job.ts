/**
 * Main-thread work that can stop between slices. A bare `yield` offers to stop until the next
 * frame; `yield* waitFor(promise)` stops until the promise settles.
 */
export type Job<Result = void> = Generator<Promise<unknown> | undefined, Result, unknown>;

export function* waitFor<Value>(promise: Promise<Value>): Job<Value> {
  return (yield promise) as Value;
}

/** Runs a job that waits for nothing to its end. */
export function finish<Result>(job: Job<Result>): Result {
  let step = job.next();
  while (!step.done) step = job.next();
  return step.value;
}

/** The same job, with each of its slices run by `around`. */
export function* wrapSlices(job: Job, around: <Step>(slice: () => Step) => Step): Job {
  let resume = () => job.next();
  for (;;) {
    const step = around(resume);
    if (step.done) return;
    try {
      const value = yield step.value;
      resume = () => job.next(value);
    } catch (error) {
      resume = () => job.throw(error);
    }
  }
}
