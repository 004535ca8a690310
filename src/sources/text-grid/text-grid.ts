import { badFile } from '../../base/errors.ts';
import type { Cell } from '../../content/grid.ts';
import { tooLarge } from '../../content/limits.ts';
import type { Legend } from './schema.ts';

/** Characters by row and then by column. Every row is as long as the first. */
export type TextGrid = readonly (readonly string[])[];

const LONGEST_SIDE = 1024;

/** Splits rows into characters, and checks that they make a rectangle of known ones. */
export function readGrid(
  rows: readonly string[],
  isKnown: (character: string) => boolean,
  file: string,
  place: string,
): string[][] {
  const grid = rows.map((row) => [...row]);
  const { columns } = sizeOfGrid(grid);
  if (Math.max(columns, rows.length) > LONGEST_SIDE) {
    throw tooLarge(file, 'the grid', `${LONGEST_SIDE} cells a side`, place);
  }
  for (const [row, characters] of grid.entries()) {
    if (characters.length !== columns) {
      const reason = `has ${characters.length} characters where row 0 has ${columns}; make them equal`;
      throw badFile(file, reason, `${place}, row ${row}`);
    }
    const column = characters.findIndex((character) => !isKnown(character));
    if (column < 0) continue;
    const reason = `${JSON.stringify(characters[column])} is not in the legend; add or replace it`;
    throw badFile(file, reason, `${place}, row ${row}, column ${column}`);
  }
  return grid;
}

export function sizeOfGrid(grid: TextGrid): { columns: number; rows: number } {
  return { columns: grid[0]?.length ?? 0, rows: grid.length };
}

/** Whether a cell is in the grid and not solid. */
export function isOpen(grid: TextGrid, legend: Legend, { column, row }: Cell): boolean {
  const character = grid[row]?.[column];
  return character !== undefined && legend[character]?.solid !== true;
}
