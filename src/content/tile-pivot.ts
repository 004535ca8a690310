import type { Point } from '../base/geometry.ts';
import { Flip, type PlacedTile } from './palette.ts';

/** The point of a cell and the point of its tile that meet, in fractions from their top left corners. */
export interface TilePivot {
  readonly inCell: Point;
  readonly inTile: Point;
}

/** Where a square tile lies in a square cell. As in LDtk, a flipped one is mirrored and then a cell further on. */
export function offsetsByPivot(
  { inCell, inTile }: TilePivot,
  cellSide: number,
  tileSide: number,
  flips: number,
): Pick<PlacedTile, 'offsetX' | 'offsetY'> {
  function startOn(axis: 'x' | 'y', flip: number): number {
    const pivot = inCell[axis] * cellSide;
    const inset = inTile[axis] * tileSide;
    return flips & flip ? pivot + inset + cellSide - tileSide : pivot - inset;
  }
  const bottom = startOn('y', Flip.vertical) + tileSide;
  return { offsetX: startOn('x', Flip.horizontal), offsetY: bottom - cellSide };
}
