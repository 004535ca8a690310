import { ZonekitError } from './errors.ts';

/** How often a load is tried before it counts as failed. */
export const ATTEMPTS = 4;

/** A server may ask for hours, and the player would be told nothing meanwhile. */
const LONGEST_WAIT_MS = 15_000;

export function backOffMs(failures: number, { retryAfterMs = 0 }: ZonekitError): number {
  return Math.min(Math.max(250 * 2 ** (failures - 1), retryAfterMs), LONGEST_WAIT_MS);
}

/** Tries again after a transient failure, waiting longer each time. */
export async function withRetries<Value>(
  attempt: () => Promise<Value>,
  signal: AbortSignal,
): Promise<Value> {
  for (let failures = 1; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      const transient = error instanceof ZonekitError && error.transient;
      if (!transient || failures === ATTEMPTS) throw error;
      await sleep(backOffMs(failures, error), signal);
    }
  }
}

function sleep(ms: number, shared: AbortSignal): Promise<void> {
  shared.throwIfAborted();
  // Node warns of a leak when more than ten listen to one signal.
  const signal = AbortSignal.any([shared]);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      signal.removeEventListener('abort', abort);
      resolve();
    }, ms);
    const abort = () => {
      clearTimeout(timer);
      reject(signal.reason);
    };
    signal.addEventListener('abort', abort, { once: true });
  });
}
