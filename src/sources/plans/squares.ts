import { ZonekitError } from '../../base/errors.ts';
import { escapedForId } from '../escaped-for-id.ts';
import { bothTileAndEntity, nameAt, standsOnNoTile } from '../text-grid/placed-entity.ts';
import type { Terrain } from '../text-grid/schema.ts';
import { readGrid } from '../text-grid/text-grid.ts';
import type { EntityKind, PlanFile } from './schema.ts';

/** All that one character stands for. */
export interface Square {
  readonly terrain: Terrain;
  readonly entity?: EntityKind & { readonly id: string };
  readonly isDoorway: boolean;
}

/** By row and column. A space that is in no legend is undefined: it leaves what is there. */
export type Squares = readonly (readonly (Square | undefined)[])[];

interface Drawing {
  readonly grid: readonly string[];
  /** The first that has a character decides it. */
  readonly legends: readonly Pick<PlanFile, 'tiles' | 'entities'>[];
  readonly doorways?: string;
  /** The id of the room that it fills. */
  readonly room?: string;
  readonly url: string;
  readonly place: string;
}

export function readSquares(drawing: Drawing): Squares {
  const { legends, doorways = '', room, url, place } = drawing;
  const legendOf = (character: string) =>
    legends.find(({ tiles, entities }) => character in tiles || character in entities);
  const isKnown = (character: string) => character === ' ' || legendOf(character) !== undefined;
  const names = new Set<string>();

  function squareOf(character: string, column: number, row: number): Square | undefined {
    const legend = legendOf(character);
    if (!legend) return undefined;
    const where = `${place}, row ${row}, column ${column}`;
    const kind = legend.entities[character];
    if (kind && character in legend.tiles) throw bothTileAndEntity(character, url, where);
    const ground = kind?.on ?? character;
    const terrain = legendOf(ground)?.tiles[ground];
    if (!terrain) throw standsOnNoTile(character, ground, url, where);
    if (!kind) return { terrain, isDoorway: [...doorways].includes(character) };

    const name = nameAt(kind, { column, row });
    if (names.has(name)) {
      const reason = `a second entity is named "${name}"; rename or remove one`;
      throw new ZonekitError({ code: 'duplicate-id', file: url, reason, place: where });
    }
    names.add(name);
    const id = escapedForId(room === undefined ? name : `${room}/${name}`);
    return { terrain, entity: { ...kind, id }, isDoorway: false };
  }

  return readGrid(drawing.grid, isKnown, url, place).map((characters, row) =>
    characters.map((character, column) => squareOf(character, column, row)),
  );
}
