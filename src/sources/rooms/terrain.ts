import { badFile } from '../../base/errors.ts';
import { readGrid, type TextGrid } from '../text-grid/text-grid.ts';
import type { Room, RoomsFile } from './schema.ts';

interface Terrain {
  /** With the ground in place of each entity's character. */
  readonly grid: TextGrid;
  readonly spawns: Room['spawns'];
}

/** Parts a room's rows into its ground and the entities that are drawn in them. */
export function readTerrain(room: Room, { legend, entities }: RoomsFile, url: string): Terrain {
  const place = `room "${room.id}"`;
  const isKnown = (character: string) => character in legend || character in entities;
  const spawns: Room['spawns'] = [];

  function groundOf(character: string, column: number, row: number): string {
    const kind = entities[character];
    if (!kind) return character;
    const { on, name = `${kind.type}@${column},${row}`, ...rest } = kind;
    const where = `${place}, row ${row}, column ${column}`;
    if (character in legend)
      throw badFile(url, `"${character}" is both a tile and an entity; change one`, where);
    if (!(on in legend))
      throw badFile(url, `"${character}" stands on "${on}", which is no tile; set "on"`, where);
    spawns.push({ ...rest, name, at: [column, row] });
    return on;
  }

  const grid = readGrid(room.terrain, isKnown, url, place).map((characters, row) =>
    characters.map((character, column) => groundOf(character, column, row)),
  );
  return { grid, spawns };
}
