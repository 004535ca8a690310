import type { Size } from '../../base/geometry.ts';
import type { Grid } from '../../content/grid.ts';
import type { Palette } from '../../content/palette.ts';
import {
  type ImageSizes,
  layoutOf,
  type Sheet,
  type TileDetails,
  type Tileset,
} from '../../content/tileset.ts';
import { type TileWords, WORDS_A_TILE } from './instance-layout.ts';

/** A tileset of one image whose tiles are the size of a layer's cells and sit squarely in them. */
export interface PlainSheet {
  readonly sheet: Sheet;
  readonly size: Size;
  readonly columns: number;
  /** Ids below this are in the image. */
  readonly tileCount: number;
  readonly details: TileDetails;
}

export function plainSheetOf(
  tileset: Tileset,
  grid: Grid,
  sizes: ImageSizes,
): PlainSheet | undefined {
  const { sheet, offset, drawSize, details } = tileset;
  const size = sheet && sizes(sheet.image);
  if (!sheet || !size || drawSize || offset.x !== 0 || offset.y !== 0) return undefined;
  if (sheet.tileWidth !== grid.cellWidth || sheet.tileHeight !== grid.cellHeight) return undefined;
  const { columns, across, rows } = layoutOf(sheet, size);
  if (across < columns) return undefined;
  return { sheet, size, columns, tileCount: columns * rows, details };
}

/**
 * Writes stamps from `first` on, for as long as the tiles are still, unflipped ones of this sheet,
 * as nearly all are. It makes no garbage. Returns the first index that it left.
 */
export function stampPlainRun(
  { floats, shorts }: TileWords,
  palette: Palette,
  first: number,
  { sheet, size, columns, tileCount, details }: PlainSheet,
): number {
  const { tileWidth, tileHeight, margin, spacing } = sheet;
  const tileset = palette.tilesetAt(first);
  const last = palette.size;
  let index = first;
  for (; index <= last; index++) {
    const id = palette.plainIdAt(index, tileset);
    if (id < 0 || id >= tileCount || details.get(id)?.animation) break;
    const start = index * WORDS_A_TILE;
    const crop = (start + 6) * 2;
    const column = id % columns;
    floats[start] = tileWidth;
    floats[start + 3] = tileHeight;
    floats[start + 5] = -tileHeight;
    shorts[crop] = margin + column * (tileWidth + spacing);
    shorts[crop + 1] = margin + ((id - column) / columns) * (tileHeight + spacing);
    shorts[crop + 2] = tileWidth;
    shorts[crop + 3] = tileHeight;
    shorts[crop + 4] = size.width;
    shorts[crop + 5] = size.height;
    shorts[crop + 6] = 0xffff;
  }
  return index;
}
