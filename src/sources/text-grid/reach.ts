import type { Cell } from '../../content/grid.ts';

export function besideCell({ column, row }: Cell): Cell[] {
  return [
    { column, row: row + 1 },
    { column, row: row - 1 },
    { column: column + 1, row },
    { column: column - 1, row },
  ];
}

/**
 * Walks from some cells, never diagonally, and returns the test of whether a cell was reached.
 * `canEnter` must be false outside the grid.
 */
export function reachFrom(
  starts: readonly Cell[],
  canEnter: (cell: Cell) => boolean,
): (cell: Cell) => boolean {
  const reached = new Map(starts.map((cell) => [keyOf(cell), cell]));
  for (const cell of reached.values()) {
    for (const next of besideCell(cell)) {
      if (!reached.has(keyOf(next)) && canEnter(next)) reached.set(keyOf(next), next);
    }
  }
  return (cell) => reached.has(keyOf(cell));
}

function keyOf({ column, row }: Cell): string {
  return `${column} ${row}`;
}
