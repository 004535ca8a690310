// The one notion of solid, which travel, `check`, pathfinding and physics all read.
import type { Point } from '../base/geometry.ts';
import { cellAt } from './grid.ts';
import type { Layer, TileLayer } from './layer.ts';
import type { Props } from './props.ts';
import type { CollisionShape, TileDetail, Tileset } from './tileset.ts';
import type { ZoneContent } from './zone-content.ts';

const SOLID_NAME = /wall|solid|colli[sd]/i;
/** The words of a name, as in `bg_walls`, `BgWalls` and `BGWalls`. */
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

/** Answers by palette index and by value. A palette only grows, so an answer stays true. */
const answers = new WeakMap<TileLayer, { tiles: boolean[]; values: boolean[] }>();

/** Whether the cell at a point blocks walking, in any layer. */
export function isSolidAt(content: ZoneContent, point: Point): boolean {
  return content.layers.some((layer) => {
    if (layer.kind !== 'tiles') return false;
    const { column, row } = cellAt(layer.grid, point);
    return isSolidCell(content, layer, column, row);
  });
}

/** Whether a cell has a solid value or a solid tile, even one whose shapes fill only a part of it. */
export function isSolidCell(
  { tilesets }: ZoneContent,
  layer: TileLayer,
  column: number,
  row: number,
): boolean {
  for (const plane of layer.planes) {
    if (isSolidTile(tilesets, layer, plane.get(column, row))) return true;
  }
  return isSolidValue(layer, layer.values?.get(column, row) ?? 0);
}

export function isSolidValue(layer: TileLayer, value: number): boolean {
  if (value === 0) return false;
  const { values } = answersFor(layer);
  values[value] ??= !isScenery(layer) && (layer.props.solid === true || isNamedSolid(layer, value));
  return values[value];
}

/** `index` is into the layer's palette. */
export function isSolidTile(
  tilesets: readonly Tileset[],
  layer: TileLayer,
  index: number,
): boolean {
  if (index === 0) return false;
  const { tiles } = answersFor(layer);
  if (tiles[index] === undefined) {
    const { tileset, id } = layer.palette.at(index);
    const detail = tilesets[tileset]?.details.get(id);
    tiles[index] = !isScenery(layer) && isSolid(detail?.props, detail, layer);
  }
  return tiles[index];
}

/** The rule for a tile and an object alike: its own `solid`, else its layer's, else its shapes. */
export function isSolid(
  props: Props | undefined,
  tile: TileDetail | undefined,
  layer: Layer | undefined,
): boolean {
  if (typeof props?.solid === 'boolean') return props.solid;
  if (layer && isScenery(layer)) return false;
  return layer?.props.solid === true || blockingShapes(tile).length > 0;
}

/** A tile's collision shapes, less points and those with `solid: false`, which only mark a place. */
export function blockingShapes(tile: TileDetail | undefined): CollisionShape[] {
  return (tile?.collision ?? []).filter(
    ({ box, props }) => props.solid !== false && box.width + box.height > 0,
  );
}

/** Parallax draws a layer away from its cells, so by default nothing in it blocks. */
function isScenery({ props, parallax }: Layer): boolean {
  return props.solid === false || (parallax !== undefined && props.solid !== true);
}

/** LDtk's layers and values have no properties, so their names have to say it. */
function isNamedSolid(layer: TileLayer, value: number): boolean {
  const { name = '', group = '' } = layer.valueKinds?.find((kind) => kind.value === value) ?? {};
  if ([name, group, layer.name].some(isBackgroundName)) return false;
  return SOLID_NAME.test(name + group || layer.name);
}

function isBackgroundName(name: string): boolean {
  const words = name.match(WORD) ?? [];
  return /background/i.test(name) || words.some((word) => word.toLowerCase() === 'bg');
}

function answersFor(layer: TileLayer) {
  let known = answers.get(layer);
  if (!known) {
    known = { tiles: [], values: [] };
    answers.set(layer, known);
  }
  return known;
}
