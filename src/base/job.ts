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
