/** For one player, more would only share the same bandwidth, and fix the order of loads too early. */
const USUAL = 6;
/** The platform's reads take turns, so more would only wait there, in an order fixed too early. */
const MOST = 120;
const FOR_EACH_MS_OF_BUDGET = 3;
/** In game time, so that `settled()`, which waits for all zones alike, is never held back. */
const SLOW_LOAD_MS = 1000;

/** A load takes two updates however fast its file comes, so a server's crowd needs more at a time. */
export function loadsAtOnce(observers: number, frameBudgetMs: number): number {
  const affordable = Math.floor(frameBudgetMs * FOR_EACH_MS_OF_BUDGET);
  return Math.max(USUAL, Math.min(observers, affordable, MOST));
}

/** Downloads share a slow line evenly: together, the zone ahead would come no sooner than those behind. */
export function preloadsAtOnce(mostLoads: number, lastLoadMs: number): number {
  return lastLoadMs > SLOW_LOAD_MS ? Math.ceil(mostLoads / USUAL) : mostLoads;
}
