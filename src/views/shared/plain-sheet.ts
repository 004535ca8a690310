import type { Size } from '../../base/geometry.ts';
import type { Grid } from '../../content/grid.ts';
import type { PlacedTile } from '../../content/palette.ts';
import { type ImageSizes, layoutOf, type Sheet, type Tileset } from '../../content/tileset.ts';

/** A tileset of one image whose tiles are the size of a layer's cells and sit squarely in them. */
export interface PlainSheet extends Sheet, Size {
  readonly columns: number;
  /** Whether a placed tile is as plain: in the image, and neither flipped, shifted nor animated. */
  takes(tile: PlacedTile): boolean;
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
  return {
    ...sheet,
    width: size.width,
    height: size.height,
    columns,
    takes: ({ id, flips, offsetX, offsetY }) =>
      id < columns * rows &&
      flips === 0 &&
      offsetX === 0 &&
      offsetY === 0 &&
      !details.get(id)?.animation,
  };
}
