import { sameData } from '../../base/plain-data.ts';
import { hashOf } from '../../base/shuffle.ts';
import type { Cell } from '../../content/grid.ts';
import type { LegendTile, Terrain } from './schema.ts';

type Step = readonly [across: number, down: number];

/** Both are in the order of their bits. */
const SIDES: Step[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const CORNERS: Step[] = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];

/** From back to front. */
export function choicesOf({ tile = [] }: Terrain): LegendTile[] {
  return Array.isArray(tile) ? tile : [tile];
}

/** Every tile that a choice can come to. */
export function idsOf(choice: LegendTile): number[] {
  if (typeof choice === 'number') return [choice];
  if ('oneOf' in choice) return choice.oneOf;
  const first = 'auto' in choice ? choice.auto : choice.corners;
  return Array.from({ length: 2 ** SIDES.length }, (_, bits) => first + bits);
}

/** The tile that a choice comes to in one cell. `terrainAt` is undefined outside the grid. */
export function idAt(
  choice: LegendTile,
  { column, row }: Cell,
  terrainAt: (cell: Cell) => Terrain | undefined,
): number {
  if (typeof choice === 'number') return choice;
  if ('oneOf' in choice) return choice.oneOf[hashOf(column, row) % choice.oneOf.length] ?? 0;
  const joins = ([across, down]: Step) => {
    const neighbour = terrainAt({ column: column + across, row: row + down });
    return !neighbour || choicesOf(neighbour).some((other) => sameData(other, choice));
  };
  if ('auto' in choice) return choice.auto + bitsOf(SIDES, joins);
  const isInner = ([across, down]: Step) =>
    joins([across, 0]) && joins([0, down]) && !joins([across, down]);
  return choice.corners + bitsOf(CORNERS, isInner);
}

function bitsOf(steps: readonly Step[], isSet: (step: Step) => boolean): number {
  return steps.reduce((sum, step, bit) => (isSet(step) ? sum + 2 ** bit : sum), 0);
}
