import pLimit from 'p-limit';

/**
 * Runs a read once few enough are under way. Chromium refuses requests beyond a couple of thousand,
 * and a process may have only so many files open. An HTTP/2 server may send 16 kB of each in turn,
 * and at 1 Mbit/s more than these would seem to have stalled.
 */
export const inTurn = pLimit(64);
