/** Game time before a file that could not be downloaded is asked for again. */
export const RETRY_MS = 15_000;
