import { CHUNK_CELLS } from '../../content/cells.ts';
import { MOSAIC_VERTEX_SHADER, STAMP_VERTEX_SHADER } from './tile-shader.ts';

/** How a tile lies in a GPU buffer, and the shader that reads it. */
export interface TileFormat {
  readonly name: string;
  readonly vertexShader: string;
  readonly bytesATile: number;
  readonly attributes: readonly TileAttribute[];
}

interface TileAttribute {
  readonly name: string;
  readonly type: 'float32' | 'uint16';
  readonly size: 2 | 4;
  readonly offset: number;
}

/** Any tile at all. */
export const STAMP_FORMAT: TileFormat = {
  name: 'zonekit-stamps',
  vertexShader: STAMP_VERTEX_SHADER,
  bytesATile: 40,
  attributes: [
    // The quad's two edges, as a, b, c, d of its matrix.
    { name: 'aEdges', type: 'float32', size: 4, offset: 0 },
    // Its corner, in the zone's coordinates.
    { name: 'aPosition', type: 'float32', size: 2, offset: 16 },
    { name: 'aCrop', type: 'uint16', size: 4, offset: 24 },
    // Its image's width and height, its alpha, and the image's slot in the batch.
    { name: 'aImage', type: 'uint16', size: 4, offset: 32 },
  ],
};

/** A tile of a mosaic: its column and row from the corner of its patch, and its code. */
export const MOSAIC_FORMAT: TileFormat = {
  name: 'zonekit-mosaic',
  vertexShader: MOSAIC_VERTEX_SHADER,
  bytesATile: 8,
  attributes: [{ name: 'aTile', type: 'uint16', size: 4, offset: 0 }],
};

export const TILE_FORMATS = [STAMP_FORMAT, MOSAIC_FORMAT];

/** A whole chunk fits one batch. All are one size, so any can stand in for another of its format. */
export const BYTES_A_BATCH = CHUNK_CELLS * STAMP_FORMAT.bytesATile;
