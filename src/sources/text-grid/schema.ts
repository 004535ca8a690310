import * as v from 'valibot';
import { isJsonObject, type JsonObject } from '../../base/json.ts';
import { described } from '../described.ts';

export function wholeNumber(least: number, most: number) {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** Passed through whole, since valibot's records drop names such as `constructor`. */
export const PropsSchema = v.custom<JsonObject>(isJsonObject, 'must be an object');

export const Color = v.pipe(
  v.string(),
  v.regex(/^#[0-9a-fA-F]{6}$/, 'must be a colour such as "#4a6b3c"'),
);

export const TileId = wholeNumber(0, 2 ** 24 - 1);

const Character = v.pipe(
  v.string(),
  v.check((text) => [...text].length === 1, 'must be one character'),
);

export const Rows = described(
  v.pipe(v.array(v.pipe(v.string(), v.nonEmpty('is empty'))), v.nonEmpty('needs a row')),
  'Rows of equal length, from the top. Each character is a cell, and is in the legend.',
);

const NOT_A_TILE =
  'must be a tile number, { "oneOf": [numbers] }, { "auto": number } or { "corners": number }';

const LegendTileSchema = v.union(
  [
    TileId,
    v.strictObject({
      oneOf: described(v.pipe(v.array(TileId), v.nonEmpty()), 'Each cell gets one, by its place.'),
    }),
    v.strictObject({
      auto: described(
        TileId,
        'The first of 16 tiles. A cell adds 1, 2, 4 and 8 where the cell above, right, below and left has the same "auto".',
      ),
    }),
    v.strictObject({
      corners: described(
        TileId,
        'The first of 16 tiles, to lay over an "auto". A cell adds 1, 2, 4 and 8 where it is an inner corner at the top right, bottom right, bottom left and top left.',
      ),
    }),
  ],
  NOT_A_TILE,
);

const TerrainSchema = v.strictObject({
  tile: v.optional(
    described(
      v.union(
        [LegendTileSchema, v.pipe(v.array(LegendTileSchema), v.nonEmpty(), v.maxLength(8))],
        `${NOT_A_TILE}, or a list of up to 8 of these`,
      ),
      'A tile of the tileset, counted from 0 row by row, or several from back to front.',
    ),
  ),
  color: v.optional(described(Color, 'Fills the cell where there is no tile or no tileset.')),
  solid: v.optional(described(v.boolean(), 'Whether the cell blocks walking.')),
});

export const LegendSchema = described(
  v.record(Character, TerrainSchema),
  'What each character of the rows stands for.',
);

/** A legend of the characters that place an entity. Formats differ in what a `name` may be. */
export function entitiesSchema(name: v.GenericSchema<string>) {
  const type = v.pipe(v.string(), v.nonEmpty('is empty'));
  const entity = v.strictObject({
    type: described(type, 'Its class, which chooses its prefab.'),
    name: v.optional(name),
    on: v.optional(described(Character, 'The character of the tile under it. Default: ".".'), '.'),
    tile: v.optional(described(TileId, 'Its picture, from the tileset.')),
    color: v.optional(described(Color, 'Its colour where there is no tile or no tileset.')),
    props: v.optional(described(PropsSchema, 'Its properties.')),
  });
  return described(v.record(Character, entity), 'Characters that place an entity.');
}

/** The fields that say how a file's grids look, to be spread into that file's schema. */
export const ART_FIELDS = {
  tileSize: v.optional(described(wholeNumber(1, 1024), 'The side of a cell, in pixels.'), 16),
  tileset: v.optional(
    described(
      v.pipe(v.string(), v.nonEmpty('is empty')),
      'The path from this file to an image of tiles. Without it, cells are plain colours.',
    ),
  ),
};

export type LegendTile = v.InferOutput<typeof LegendTileSchema>;
export type Terrain = v.InferOutput<typeof TerrainSchema>;
export type Legend = Readonly<Record<string, Terrain>>;
