import { bothTileAndEntity, nameAt, standsOnNoTile } from '../text-grid/placed-entity.ts';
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
    const { on, ...rest } = kind;
    const where = `${place}, row ${row}, column ${column}`;
    if (character in legend) throw bothTileAndEntity(character, url, where);
    if (!(on in legend)) throw standsOnNoTile(character, on, url, where);
    spawns.push({ ...rest, name: nameAt(kind, { column, row }), at: [column, row] });
    return on;
  }

  const grid = readGrid(room.terrain, isKnown, url, place).map((characters, row) =>
    characters.map((character, column) => groundOf(character, column, row)),
  );
  return { grid, spawns };
}
