import type { Box } from '../../base/geometry.ts';
import type { Cell } from '../../content/grid.ts';

/** The cells of a box that is measured in cells, row by row. */
export function cellsIn({ x, y, width, height }: Box): Cell[] {
  return Array.from({ length: width * height }, (_, at) => ({
    column: x + (at % width),
    row: y + Math.floor(at / width),
  }));
}
