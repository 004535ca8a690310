import type { Size } from '../../base/geometry.ts';
import type { Grid } from '../../content/grid.ts';
import {
  type ImageSizes,
  layoutOf,
  type Sheet,
  type TileDetails,
  type Tileset,
} from '../../content/tileset.ts';

/** A tileset of one image whose tiles are the size of a layer's cells and sit squarely in them. */
export interface PlainSheet extends Sheet, Size {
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
  const { image, tileWidth, tileHeight, margin, spacing } = sheet;
  const { width, height } = size;
  const tileCount = columns * rows;
  return {
    image,
    tileWidth,
    tileHeight,
    margin,
    spacing,
    width,
    height,
    columns,
    tileCount,
    details,
  };
}

/** Whether a tile is as plain as its sheet: in the image, and not animated. */
export function isPlainTile({ tileCount, details }: PlainSheet, id: number): boolean {
  return id >= 0 && id < tileCount && !details.get(id)?.animation;
}
