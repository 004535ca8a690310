import type { Cell } from '../../content/grid.ts';
import { cellsIn } from '../text-grid/cells-in.ts';
import type { GridObject, GridZone } from '../text-grid/grid-content.ts';
import { reachFrom } from '../text-grid/reach.ts';
import { isOpen } from '../text-grid/text-grid.ts';

/** The exits from which no entry and no other exit of the room can be walked to. */
export function walledOffExits({ grid, legend, objects }: GridZone): GridObject[] {
  const ways = objects.filter(({ type }) => type === 'Entry' || type === 'Exit');
  const exits = ways.filter(({ type }) => type === 'Exit');
  if (ways.length < 2) return [];
  // A door may be drawn on the wall itself.
  const canEnter = (cell: Cell) =>
    isOpen(grid, legend, cell) || exits.some((exit) => covers(exit, cell));
  const joined = new Set<GridObject>();
  for (const exit of exits) {
    if (joined.has(exit)) continue;
    const isReached = reachFrom(cellsUnder(exit), canEnter);
    const met = ways.filter((way) => cellsUnder(way).some(isReached));
    if (met.length > 1) for (const way of met) joined.add(way);
  }
  return exits.filter((exit) => !joined.has(exit));
}

function cellsUnder({ column, row, width = 1, height = 1 }: GridObject): Cell[] {
  return cellsIn({ x: column, y: row, width, height });
}

function covers({ column, row, width = 1, height = 1 }: GridObject, cell: Cell): boolean {
  const isAcross = cell.column >= column && cell.column < column + width;
  return isAcross && cell.row >= row && cell.row < row + height;
}
