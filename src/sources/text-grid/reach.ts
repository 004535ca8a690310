import type { Cell } from '../../content/grid.ts';

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/**
 * Walks from some cells, never diagonally, and returns the test of whether a cell was reached.
 * `canEnter` must be false outside the grid.
 */
export function reachFrom(
  starts: readonly Cell[],
  canEnter: (cell: Cell) => boolean,
): (cell: Cell) => boolean {
  const reached = new Map(starts.map((cell) => [keyOf(cell), cell]));
  for (const { column, row } of reached.values()) {
    for (const [across, down] of STEPS) {
      const next = { column: column + across, row: row + down };
      if (!reached.has(keyOf(next)) && canEnter(next)) reached.set(keyOf(next), next);
    }
  }
  return (cell) => reached.has(keyOf(cell));
}

function keyOf({ column, row }: Cell): string {
  return `${column} ${row}`;
}
