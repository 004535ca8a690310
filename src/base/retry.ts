import { ZonekitError } from './errors.ts';

/** How often a load is tried before it counts as failed. */
export const ATTEMPTS = 4;

export function backOffMs(failures: number): number {
  return Math.min(250 * 2 ** (failures - 1), 15_000);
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
      await sleep(backOffMs(failures), signal);
    }
  }
}

function sleep(ms: number, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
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
