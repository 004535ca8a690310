import type { Box } from '../base/geometry.ts';
import type { ZoneEntry } from './zone-entry.ts';

/**
 * An index that makes an entry only when asked, so that opening a world takes about the same time
 * whatever its size. A position is a zone's place in the file.
 */
export interface Catalogue {
  readonly ids: readonly string[];
  /** Flat zones of the main space that are near each other, and have no key and no link. */
  readonly blocks: readonly Block[];
  /** The zones that are in no block, which a world makes as it opens. One is of the main space, if any is. */
  readonly unblocked: readonly number[];
  entryAt(position: number): ZoneEntry;
  /** Around the bounds and triggers of a zone that is in a block. */
  reachAt(position: number): Box;
  positionOf(id: string): number | undefined;
}

export interface Block {
  /** Around the bounds and triggers of its zones. */
  readonly reach: Box;
  readonly positions: readonly number[];
}

export function entriesOf(catalogue: Catalogue): ZoneEntry[] {
  return catalogue.ids.map((_, position) => catalogue.entryAt(position));
}
