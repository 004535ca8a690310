import { badFile } from '../../base/errors.ts';
import { Cells } from '../../content/cells.ts';
import { orthogonalGrid } from '../../content/grid.ts';
import type { LayerBase, TileLayer } from '../../content/layer.ts';
import { Palette, type PlacedTile } from '../../content/palette.ts';
import { offsetsByPivot, type TilePivot } from '../../content/tile-pivot.ts';
import { plainTileset, type Tileset } from '../../content/tileset.ts';
import { TILE_FIELDS } from './compact.ts';
import type { LayerSource } from './level-reading.ts';
import { PlaneStack } from './plane-stack.ts';

/** Its tiles are placed and have no picture. */
const BLANK_TILESET = plainTileset('', new Map());

export function readTiles(layer: LayerSource): Omit<TileLayer, keyof LayerBase | 'kind'> {
  const { instance, def } = layer;
  const origin = { x: instance.__pxTotalOffsetX, y: instance.__pxTotalOffsetY };
  const grid = orthogonalGrid(instance.__gridSize, instance.__gridSize, origin);
  const remainder = { x: instance.pxOffsetX, y: instance.pxOffsetY };
  const tiles = { grid, pivot: pivotOf(layer), remainder, ...placeTiles(layer) };
  if (instance.__type !== 'IntGrid') return tiles;
  const valueKinds = def.intGridValues.map(({ value, identifier, color, groupUid }) => ({
    value,
    name: identifier,
    group: def.intGridValuesGroups.find(({ uid }) => uid === groupUid)?.identifier,
    color,
  }));
  return { ...tiles, values: readValues(layer), valueKinds };
}

function readValues({ instance, reading, place }: LayerSource): Cells {
  const { intGridCsv, __cWid: columns, __cHei: rows } = instance;
  reading.spend('cells', columns * rows, place);
  if (intGridCsv.length !== columns * rows) {
    const reason = `has ${intGridCsv.length} IntGrid values for ${columns} × ${rows} cells`;
    throw badFile(reading.file, reason, place);
  }
  const values = new Cells();
  intGridCsv.forEach((value, at) => {
    if (value !== 0) values.set(at % columns, Math.floor(at / columns), value);
  });
  return values;
}

function placeTiles(layer: LayerSource): Pick<TileLayer, 'palette' | 'planes'> {
  const { instance, size, reading } = layer;
  const tiles = instance.__type === 'Tiles' ? instance.gridTiles : instance.autoLayerTiles;
  const cell = instance.__gridSize;
  const tileset = tilesetOf(layer, tiles.length > 0);
  const palette = new Palette();
  if (!tileset) return { palette, planes: [new Cells()] };

  const tilesetIndex = reading.indexOfTileset(tileset);
  const side = tileset.sheet?.tileWidth ?? cell;
  const pivot = pivotOf(layer);
  const offsetsByFlips: Pick<PlacedTile, 'offsetX' | 'offsetY'>[] = [];
  const stack = new PlaneStack(tiles.length / TILE_FIELDS, side, layer);
  const indicesByAlpha = new Map<number, Map<number, number>>();

  for (let at = 0; at < tiles.length; at += TILE_FIELDS) {
    const x = tiles[at] ?? 0;
    const y = tiles[at + 1] ?? 0;
    const id = tiles[at + 2] ?? 0;
    const flips = tiles[at + 3] ?? 0;
    const alpha = tiles[at + 4] ?? 1;
    const column = Math.floor(x / cell + 0.5);
    const row = Math.floor(y / cell + 0.5);
    offsetsByFlips[flips] ??= offsetsByPivot(pivot, cell, side, flips);
    const byPivot = offsetsByFlips[flips];
    const left = x + byPivot.offsetX;
    const top = y + byPivot.offsetY + cell - side;

    const inLevelX = left + instance.__pxTotalOffsetX;
    const inLevelY = top + instance.__pxTotalOffsetY;
    const isWhole = isWithin(inLevelX, side, size.width) && isWithin(inLevelY, side, size.height);

    const indices = indicesByAlpha.get(alpha) ?? new Map<number, number>();
    const key = ((id * 4 + flips) * cell + (x - column * cell)) * cell + (y - row * cell);
    let index = isWhole ? indices.get(key) : undefined;
    if (index === undefined) {
      const offsetX = left - column * cell;
      const offsetY = top + side - (row + 1) * cell;
      const tile = { tileset: tilesetIndex, id, flips, alpha, offsetX, offsetY };
      const corner = { x: inLevelX, y: inLevelY };
      index = palette.indexOf(isWhole ? tile : reading.edgeTiles.masked(tile, corner, side, size));
      if (isWhole) indicesByAlpha.set(alpha, indices.set(key, index));
    }
    stack.add(column, row, left, top, index);
  }
  return { palette, planes: stack.planes };
}

function isWithin(start: number, length: number, end: number): boolean {
  return start >= 0 && start + length <= end;
}

function tilesetOf(layer: LayerSource, hasTiles: boolean): Tileset | undefined {
  const { instance, reading, place } = layer;
  const tileset = reading.project.tilesets.get(instance.__tilesetDefUid ?? Number.NaN);
  if (tileset || !hasTiles) return tileset;
  const reason = 'has tiles and no tileset, so they are not drawn; choose one for the layer';
  reading.note({ severity: 'warning', code: 'no-tileset', place, reason });
  return BLANK_TILESET;
}

/** For hand-placed tiles the editor takes the pivot's x for the cell's point on both axes. */
function pivotOf({ instance, def }: LayerSource): TilePivot {
  const { tilePivotX: x, tilePivotY: y } = def;
  if (instance.__type === 'Tiles') return { inCell: { x, y: x }, inTile: { x, y } };
  return { inCell: { x, y }, inTile: { x: 0, y: 0 } };
}
