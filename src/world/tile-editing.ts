import { checkWhole, usageError } from '../base/errors.ts';
import { boxAt, contains, offset, overlaps, type Point, translate } from '../base/geometry.ts';
import { CELL_REACH } from '../content/cells.ts';
import { cellAt, cellBox } from '../content/grid.ts';
import { type Layer, type TileLayer, tileLayerNamed } from '../content/layer.ts';
import { findTile } from '../content/tile-lookup.ts';
import { TILE_IDS } from '../content/tileset.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import type { CellEdit, CellSize } from '../saves/snapshot.ts';
import type { TileChoice, Zone } from './zone.ts';

/** The edit that `setTile` asks for. `point` is in the zone's own coordinates. */
export function tileEdit(
  content: ZoneContent,
  point: Point,
  layer: string,
  tile?: TileChoice | null,
): CellEdit {
  const cell = cellOf(content, point, layer);
  if (!tile) return { ...cell, tile: null };
  const names = [...new Set(content.tilesets.map(({ name }) => name))];
  const { id, flips = 0, tileset = names.length === 1 ? names[0] : undefined } = tile;
  if (tileset === undefined || !names.includes(tileset)) {
    throw usageError(
      `a tile needs one of the zone's tilesets (${names.join(', ')}), not ${tileset}`,
    );
  }
  checkWhole({ id, flips }, TILE_IDS);
  return { ...cell, tile: { tileset, id, flips } };
}

export function valueEdit(
  content: ZoneContent,
  point: Point,
  layer: string,
  value: number,
): CellEdit {
  const cell = cellOf(content, point, layer);
  if (!tileLayerNamed(content.layers, layer)?.values)
    throw usageError(`layer "${layer}" is not an IntGrid`);
  checkWhole({ value }, 2 ** 32);
  return { ...cell, value };
}

/**
 * Whether the cell at a point of the world is a zone's own, in the named layer or else its first.
 * Only orthogonal maps fill their bounds, so those of others overlap. Unloaded, a zone has them all.
 * Undefined for an empty cell of an infinite isometric map, which has no edge to tell by.
 */
export function hasCellAt(
  { content, origin }: Zone,
  place: Point,
  name?: string,
): boolean | undefined {
  if (!content) return true;
  const { bounds, extent, layers } = content;
  const point = offset(origin, place);
  const named = name === undefined ? undefined : tileLayerNamed(layers, name);
  const grid = (named ?? layers.find(isStillTileLayer))?.grid;
  if (!grid || grid.orientation === 'orthogonal') {
    const areas = grid ? [bounds, translate(bounds, grid.origin)] : [bounds];
    return areas.some((area) => overlaps(area, boxAt(point)));
  }
  const { column, row } = cellAt(grid, point);
  if (grid.stagger) return contains(translate(bounds, grid.origin), cellBox(grid, column, row));
  if (!extent) return findTile(content, point) ? true : undefined;
  const { left, top, right, bottom } = extent;
  return column >= left && column <= right && row >= top && row <= bottom;
}

function isStillTileLayer(layer: Layer): layer is TileLayer {
  return layer.kind === 'tiles' && !layer.parallax;
}

export function cellSizeOf(content: ZoneContent, layer: string): CellSize | undefined {
  const { grid, remainder } = tileLayerNamed(content.layers, layer) ?? {};
  if (grid?.orientation !== 'orthogonal') return undefined;
  return { width: grid.cellWidth, height: grid.cellHeight, ...(remainder && { remainder }) };
}

function cellOf(content: ZoneContent, point: Point, name: string) {
  const layer = tileLayerNamed(content.layers, name);
  if (!layer) {
    const names = content.layers.filter(({ kind }) => kind === 'tiles').map((other) => other.name);
    throw usageError(`the zone has no tile layer "${name}"; it has ${names.join(', ') || 'none'}`);
  }
  const { column, row } = cellAt(layer.grid, point);
  checkWhole({ column: Math.abs(column), row: Math.abs(row) }, CELL_REACH);
  return { layer: name, column: column + 0, row: row + 0 };
}
