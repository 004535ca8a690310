import * as v from 'valibot';
import { BLEND_MODES } from '../../../content/layer.ts';
import { objectSchema } from './object.ts';
import { tilesetUseSchema } from './tileset.ts';
import {
  classAndProperties,
  color,
  count,
  flag,
  foundProject,
  fraction,
  imageFields,
  integer,
  point,
  real,
  text,
} from './values.ts';

const layerBase = v.object({
  ...classAndProperties,
  name: text,
  visible: v.optional(flag, true),
  opacity: v.optional(fraction, 1),
  tintcolor: color,
  mode: v.optional(v.picklist(BLEND_MODES), 'normal'),
  offsetx: v.optional(real, 0),
  offsety: v.optional(real, 0),
  parallaxx: v.optional(real, 1),
  parallaxy: v.optional(real, 1),
});

/** Tiles are checked as they are decoded: a call of the schema for each would cost far more. */
const tileData = v.custom<string | unknown[]>(
  (data) => typeof data === 'string' || Array.isArray(data),
  'is neither a list of tiles nor text',
);

const cellRectangle = {
  x: v.optional(integer, 0),
  y: v.optional(integer, 0),
  width: count,
  height: count,
};

const chunk = v.object({ ...cellRectangle, data: tileData });

const tileLayer = v.object({
  ...layerBase.entries,
  ...cellRectangle,
  type: v.literal('tilelayer'),
  encoding: v.optional(v.picklist(['csv', 'base64']), 'csv'),
  compression: v.optional(v.picklist(['gzip', 'zlib', 'zstd'])),
  startx: v.optional(integer, 0),
  starty: v.optional(integer, 0),
  data: v.optional(tileData),
  chunks: v.optional(v.array(chunk)),
});

const objectLayer = v.object({
  ...layerBase.entries,
  type: v.literal('objectgroup'),
  draworder: v.optional(v.picklist(['topdown', 'index']), 'topdown'),
  objects: v.optional(v.array(objectSchema), []),
});

const imageLayer = v.object({
  ...layerBase.entries,
  ...imageFields,
  ...point.entries,
  type: v.literal('imagelayer'),
  repeatx: v.optional(flag, false),
  repeaty: v.optional(flag, false),
});

const layerSchema: v.GenericSchema<unknown, TiledLayer> = v.variant('type', [
  tileLayer,
  objectLayer,
  imageLayer,
  v.object({
    ...layerBase.entries,
    type: v.literal('group'),
    layers: v.optional(v.array(v.lazy(() => layerSchema)), []),
  }),
]);

export const mapSchema = v.object({
  ...classAndProperties,
  foundProject,
  orientation: v.picklist(['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique']),
  renderorder: v.optional(
    v.picklist(['right-down', 'right-up', 'left-down', 'left-up']),
    'right-down',
  ),
  width: count,
  height: count,
  tilewidth: v.pipe(count, v.minValue(1)),
  tileheight: v.pipe(count, v.minValue(1)),
  infinite: v.optional(flag, false),
  hexsidelength: v.optional(integer, 0),
  staggeraxis: v.optional(v.picklist(['x', 'y']), 'y'),
  staggerindex: v.optional(v.picklist(['odd', 'even']), 'odd'),
  skewx: v.optional(integer, 0),
  skewy: v.optional(integer, 0),
  parallaxoriginx: v.optional(real, 0),
  parallaxoriginy: v.optional(real, 0),
  backgroundcolor: color,
  tilesets: v.optional(v.array(tilesetUseSchema), []),
  layers: v.array(layerSchema),
});

export type TiledMap = v.InferOutput<typeof mapSchema>;
export type TiledChunk = v.InferOutput<typeof chunk>;
export type TiledTileLayer = v.InferOutput<typeof tileLayer>;
export type TiledImageLayer = v.InferOutput<typeof imageLayer>;
export type LeafLayer = TiledTileLayer | TiledImageLayer | v.InferOutput<typeof objectLayer>;
export type TiledLayer = LeafLayer | GroupLayer;

interface GroupLayer extends v.InferOutput<typeof layerBase> {
  readonly type: 'group';
  readonly layers: readonly TiledLayer[];
}
