import type { Grid } from './grid.ts';
import { Flip, type Palette, type PlacedTile } from './palette.ts';
import type { Tileset } from './tileset.ts';

/**
 * A layer whose tiles are cut from sheets and fill their cells exactly, as those of most layers do.
 * One number then says all about a tile, and a GPU can work out the rest.
 */
export interface Mosaic {
  /** By palette index: the tile's id, and above that its flips, whether it is animated, and its tileset. */
  readonly codes: Int32Array;
  /** The tilesets in use, each with the highest id that it has to have. */
  readonly sheets: readonly { readonly tileset: number; readonly lastId: number }[];
  /** Palette indices. */
  readonly animated: readonly number[];
}

export const ID_BITS = 0xffff;
export const ANIMATED_BIT = 1 << 19;
export const TILESET_SHIFT = 20;
const FLIPS_SHIFT = 16;
const MOST_TILESETS = 1 << 10;
/** A code whose bits name no tileset, so that no sheet's batch takes it. */
const EMPTY_CELL = -1;

/** Undefined unless the layer is a mosaic. */
export function mosaicOf(
  { grid, palette }: { readonly grid: Grid; readonly palette: Palette },
  tilesets: readonly Tileset[],
): Mosaic | undefined {
  if (grid.orientation !== 'orthogonal' || tilesets.length > MOST_TILESETS) return undefined;
  const codes = new Int32Array(palette.size + 1).fill(EMPTY_CELL);
  const lastIds = new Map<number, number>();
  const animated: number[] = [];
  for (let index = 1; index <= palette.size; index++) {
    const tile = palette.at(index);
    const tileset = tilesets[tile.tileset];
    if (!tileset || !fillsItsCell(tile, tileset, grid)) return undefined;
    const frames = tileset.details.get(tile.id)?.animation;
    let lastId = Math.max(tile.id, lastIds.get(tile.tileset) ?? 0);
    for (const { id } of frames ?? []) lastId = Math.max(lastId, id);
    if (lastId > ID_BITS) return undefined;
    lastIds.set(tile.tileset, lastId);
    if (frames) animated.push(index);
    const code = tile.id | (tile.flips << FLIPS_SHIFT) | (tile.tileset << TILESET_SHIFT);
    codes[index] = frames ? code | ANIMATED_BIT : code;
  }
  const sheets = [...lastIds].map(([tileset, lastId]) => ({ tileset, lastId }));
  return { codes, sheets, animated };
}

function fillsItsCell(
  tile: PlacedTile,
  tileset: Tileset,
  { cellWidth, cellHeight }: Grid,
): boolean {
  const { sheet, drawSize, offset } = tileset;
  if (sheet?.tileWidth !== cellWidth || sheet.tileHeight !== cellHeight || drawSize) return false;
  const isShifted = [offset.x, offset.y, tile.offsetX, tile.offsetY].some((by) => by !== 0);
  const mirrors = Flip.horizontal | Flip.vertical;
  const harmless = cellWidth === cellHeight ? mirrors | Flip.diagonal : mirrors;
  return !isShifted && tile.alpha === 1 && (tile.flips & ~harmless) === 0;
}
