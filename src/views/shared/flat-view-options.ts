import { usageError } from '../../base/errors.ts';

/** The options of every 2D view. */
export interface FlatViewOptions {
  /** Default `nearest`, which keeps pixel art sharp. */
  readonly scaleMode?: 'nearest' | 'linear';
  /** Whether zones' background colours are drawn. Default: LDtk's are, Tiled's are not. */
  readonly background?: boolean;
  /** Default true. */
  readonly parallax?: boolean;
  /** Whether text objects are drawn. Default false, since most are notes for the author. */
  readonly text?: boolean;
  /** Names of object layers to sort by y although their editor does not, such as LDtk's. */
  readonly sortByDepth?: readonly string[];
}

/** A wrong value would otherwise reach WebGL, or be taken for a list of letters. */
export function checkViewOptions({
  scaleMode = 'nearest',
  sortByDepth = [],
}: FlatViewOptions): void {
  if (scaleMode !== 'nearest' && scaleMode !== 'linear') {
    throw usageError(`scaleMode must be 'nearest' or 'linear', not ${JSON.stringify(scaleMode)}`);
  }
  if (!Array.isArray(sortByDepth)) {
    throw usageError(
      `sortByDepth must be a list of layer names, not ${JSON.stringify(sortByDepth)}`,
    );
  }
}
