import { badFile } from '../../base/errors.ts';
import type { Cell } from '../../content/grid.ts';

// What both formats say of a character that places an entity.

/** One that has no name of its own is known by its class and its cell. */
export function nameAt(kind: { type: string; name?: string }, { column, row }: Cell): string {
  return kind.name ?? `${kind.type}@${column},${row}`;
}

export function bothTileAndEntity(character: string, file: string, place: string): Error {
  return badFile(file, `"${character}" is both a tile and an entity; change one`, place);
}

export function standsOnNoTile(character: string, on: string, file: string, place: string): Error {
  return badFile(file, `"${character}" stands on "${on}", which is no tile; set "on"`, place);
}
