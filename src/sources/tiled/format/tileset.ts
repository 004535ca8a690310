import * as v from 'valibot';
import { objectSchema } from './object.ts';
import { classAndProperties, count, imageFields, point, text } from './values.ts';

const ALIGNMENTS = [
  'unspecified',
  'topleft',
  'top',
  'topright',
  'left',
  'center',
  'right',
  'bottomleft',
  'bottom',
  'bottomright',
] as const;

const tileSchema = v.object({
  ...classAndProperties,
  ...imageFields,
  id: count,
  type: text,
  x: v.optional(count, 0),
  y: v.optional(count, 0),
  width: v.optional(count, 0),
  height: v.optional(count, 0),
  animation: v.optional(v.array(v.object({ tileid: count, duration: count })), []),
  objectgroup: v.optional(
    v.object({ ...classAndProperties, objects: v.optional(v.array(objectSchema), []) }),
    {},
  ),
});

export const tilesetSchema = v.object({
  ...classAndProperties,
  ...imageFields,
  name: text,
  tilewidth: v.optional(count, 0),
  tileheight: v.optional(count, 0),
  margin: v.optional(count, 0),
  spacing: v.optional(count, 0),
  tileoffset: v.optional(point, {}),
  objectalignment: v.optional(v.picklist(ALIGNMENTS), 'unspecified'),
  tilerendersize: v.optional(v.picklist(['tile', 'grid']), 'tile'),
  fillmode: v.optional(v.picklist(['stretch', 'preserve-aspect-fit']), 'stretch'),
  grid: v.optional(
    v.object({ orientation: text, width: v.optional(count, 0), height: v.optional(count, 0) }),
  ),
  tiles: v.optional(v.array(tileSchema), []),
  source: text,
});

/** In a map or a template: the tileset itself, or its file as `source`. */
export const tilesetUseSchema = v.object({
  ...tilesetSchema.entries,
  firstgid: v.pipe(count, v.minValue(1)),
});

export const templateSchema = v.object({
  tileset: v.optional(tilesetUseSchema),
  object: objectSchema,
});

export type TiledTile = v.InferOutput<typeof tileSchema>;
export type TiledTileset = v.InferOutput<typeof tilesetSchema>;
export type TilesetUse = v.InferOutput<typeof tilesetUseSchema>;
export type TiledTemplate = v.InferOutput<typeof templateSchema>;
