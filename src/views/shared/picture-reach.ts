import type { Tileset } from '../../content/tileset.ts';
import type { ZoneObject } from '../../content/zone-object.ts';

/**
 * How far from its anchor an object's picture can lie, at any rotation; 0 if it has none.
 * It is asked for every attached entity in every frame, so it overestimates and allocates nothing.
 */
export function pictureReach(
  { box, tile, quads }: ZoneObject,
  tilesets: readonly Tileset[],
): number {
  let reach = 0;
  if (tile) {
    const size = box.width + box.height;
    const tileset = tilesets[tile.tileset];
    const offset = tileset ? Math.abs(tileset.offset.x) + Math.abs(tileset.offset.y) : 0;
    // The offset grows as the tile is stretched, and a tile is at least a pixel.
    const stretch =
      size / (tileset?.sheet ? Math.min(tileset.sheet.tileWidth, tileset.sheet.tileHeight) : 1);
    reach = Math.abs(box.x) + Math.abs(box.y) + size + offset * stretch;
  }
  for (const { matrix } of quads ?? NO_QUADS) {
    const across = Math.abs(matrix.tx) + Math.abs(matrix.a) + Math.abs(matrix.c);
    const down = Math.abs(matrix.ty) + Math.abs(matrix.b) + Math.abs(matrix.d);
    reach = Math.max(reach, across + down);
  }
  return reach;
}

const NO_QUADS: NonNullable<ZoneObject['quads']> = [];
