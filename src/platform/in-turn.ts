import pLimit from 'p-limit';

/**
 * Runs a read once few enough are under way. Chromium refuses requests beyond a couple of thousand,
 * and a process may have only so many files open.
 */
export const inTurn = pLimit(128);
