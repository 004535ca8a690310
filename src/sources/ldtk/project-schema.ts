import * as v from 'valibot';
import { Color, Fields, Fraction, GridSize, Length, Real, Whole } from './value-schemas.ts';

const TilesetDef = v.object({
  uid: Whole,
  identifier: v.string(),
  /** Null for the editor's built-in icons. */
  relPath: v.nullish(v.string()),
  pxWid: Length,
  pxHei: Length,
  tileGridSize: GridSize,
  spacing: v.optional(Length, 0),
  padding: v.optional(Length, 0),
  customData: v.optional(v.array(v.object({ tileId: Length, data: v.string() })), []),
  enumTags: v.optional(v.array(v.object({ enumValueId: v.string(), tileIds: v.array(Whole) })), []),
});
export type TilesetDef = v.InferOutput<typeof TilesetDef>;

const Name = v.nullish(v.string(), '');
const Value = v.object({
  value: Whole,
  identifier: Name,
  color: Color,
  groupUid: v.optional(Whole, 0),
});

const LayerDef = v.object({
  uid: Whole,
  intGridValues: v.optional(v.array(Value), []),
  intGridValuesGroups: v.optional(v.array(v.object({ uid: Whole, identifier: Name })), []),
  parallaxFactorX: v.optional(Real, 0),
  parallaxFactorY: v.optional(Real, 0),
  parallaxScaling: v.optional(v.boolean(), true),
  tilePivotX: v.optional(Fraction, 0),
  tilePivotY: v.optional(Fraction, 0),
});
export type LayerDef = v.InferOutput<typeof LayerDef>;

const EntityDef = v.object({
  uid: Whole,
  renderMode: v.optional(v.string()),
  tileRenderMode: v.nullish(v.string(), 'FitInside'),
  /** Before LDtk 1.0, `fillOpacity` was the tile's too. */
  tileOpacity: v.optional(Fraction),
  fillOpacity: v.optional(Fraction, 1),
  /** Top, right, bottom, left. */
  nineSliceBorders: v.nullish(v.array(Length), []),
});
export type EntityDef = v.InferOutput<typeof EntityDef>;

const worldFields = {
  worldLayout: v.nullish(v.picklist(['Free', 'GridVania', 'LinearHorizontal', 'LinearVertical'])),
  levels: v.array(v.unknown()),
};

const World = v.object({ identifier: v.string(), ...worldFields });
export type World = v.InferOutput<typeof World>;

export const ProjectFile = v.object({
  defs: v.object({
    tilesets: v.array(TilesetDef),
    layers: v.array(LayerDef),
    entities: v.array(EntityDef),
  }),
  worlds: v.nullish(v.array(World), []),
  ...worldFields,
});

/** What the index needs. It never fails, so that a broken level fails alone, when it is loaded. */
export const LevelHeader = v.object({
  identifier: v.fallback(v.string(), ''),
  iid: v.fallback(v.optional(v.string()), undefined),
  uid: v.fallback(v.optional(Whole), undefined),
  worldX: v.fallback(Whole, 0),
  worldY: v.fallback(Whole, 0),
  worldDepth: v.fallback(Whole, 0),
  pxWid: v.fallback(Length, 1),
  pxHei: v.fallback(Length, 1),
  externalRelPath: v.fallback(v.string(), ''),
  fieldInstances: v.fallback(Fields, []),
});
