import { finish, type Job } from './job.ts';

/** One for all, since making an error takes longer than the rest of most scopes' end. */
export const ENDED = new DOMException('The operation was aborted.', 'AbortError');

type Cleanup = () => void;

/** Owns things, and gives them back in reverse order when it ends. */
export class Scope {
  /** Who this is, as the inspector lists it beside the assets that it holds. */
  readonly name: string;
  readonly #report: (error: unknown) => void;
  readonly #cleanups: (Cleanup | { readonly start: () => Job })[] = [];
  /** Made only when asked for: most scopes never download anything. */
  #abort: AbortController | undefined;
  #isEnding = false;
  #closed = false;

  constructor(name: string, report: (error: unknown) => void) {
    this.name = name;
    this.#report = report;
  }

  /** Aborts as soon as the scope begins to end. */
  get signal(): AbortSignal {
    this.#abort ??= new AbortController();
    if (this.#isEnding) this.#abort.abort(ENDED);
    return this.#abort.signal;
  }

  /** Runs `cleanup` when the scope ends, or at once if it has ended. */
  defer(cleanup: Cleanup): void {
    if (this.#closed) cleanup();
    else this.#cleanups.push(cleanup);
  }

  /** As `defer`, for a cleanup that is too long for one slice. It must not wait for a promise. */
  deferJob(start: () => Job): void {
    if (this.#closed) finish(start());
    else this.#cleanups.push({ start });
  }

  /** Ends the scope in slices. */
  *close(): Job {
    this.#isEnding = true;
    this.#abort?.abort(ENDED);
    for (let cleanup = this.#cleanups.pop(); cleanup; cleanup = this.#cleanups.pop()) {
      try {
        if (typeof cleanup === 'function') {
          cleanup();
          yield;
        } else yield* cleanup.start();
      } catch (error) {
        this.#report(error);
      }
    }
    this.#closed = true;
  }

  /** Ends the scope now. */
  dispose(): void {
    finish(this.close());
  }
}
