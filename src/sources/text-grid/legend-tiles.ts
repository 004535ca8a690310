import { hashOf } from '../../base/shuffle.ts';
import type { Cell } from '../../content/grid.ts';
import type { LegendTile, Terrain } from './schema.ts';

/** In the order of their bits. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** From back to front. */
export function choicesOf({ tile = [] }: Terrain): LegendTile[] {
  return [tile].flat();
}

/** Every tile that a choice can come to. */
export function idsOf(choice: LegendTile): number[] {
  if (typeof choice === 'number') return [choice];
  if ('oneOf' in choice) return choice.oneOf;
  return Array.from({ length: 2 ** SIDES.length }, (_, sides) => choice.auto + sides);
}

/** The tile that a choice comes to in one cell. `terrainAt` is undefined outside the grid. */
export function idAt(
  choice: LegendTile,
  { column, row }: Cell,
  terrainAt: (cell: Cell) => Terrain | undefined,
): number {
  if (typeof choice === 'number') return choice;
  if ('oneOf' in choice) return choice.oneOf[hashOf(column, row) % choice.oneOf.length] ?? 0;
  let id = choice.auto;
  for (const [bit, [across, down]] of SIDES.entries()) {
    const neighbour = terrainAt({ column: column + across, row: row + down });
    if (!neighbour || hasAuto(neighbour, choice.auto)) id += 2 ** bit;
  }
  return id;
}

function hasAuto(terrain: Terrain, first: number): boolean {
  return choicesOf(terrain).some(
    (choice) => typeof choice === 'object' && 'auto' in choice && choice.auto === first,
  );
}
