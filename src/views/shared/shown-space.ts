import type { Zone } from '../../core.ts';

/** With no observer and no choice of the game's, a 2D view shows every space. */
export function isInShownSpace(zone: Zone, shownSpace: string | undefined): boolean {
  return shownSpace === undefined || zone.space === shownSpace;
}
