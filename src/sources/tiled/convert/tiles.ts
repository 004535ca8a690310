import { badFile, messageOf } from '../../../base/errors.ts';
import { CELL_REACH, Cells } from '../../../content/cells.ts';
import type { CellRange } from '../../../content/grid.ts';
import { LIMITS, tooLarge } from '../../../content/limits.ts';
import { Palette } from '../../../content/palette.ts';
import type { TiledChunk, TiledMap, TiledTileLayer } from '../format/map.ts';
import { decodeGids } from '../format/tile-data.ts';
import { placeOfLayer } from './layers.ts';
import { isEmptyGid, type ZoneTilesets } from './zone-tilesets.ts';

const MAX_DISTINCT_TILES = 2 ** 20;
/** Memory is taken by the chunk, so a thinner strip of cells counts as this wide. */
const LEAST_SIDE = 16;

interface LayerTiles {
  readonly palette: Palette;
  readonly cells: Cells;
  /** The cells that hold a tile lie in this range. Undefined if there are none. */
  readonly placed: CellRange | undefined;
}

export interface TileContext {
  readonly map: TiledMap;
  readonly url: string;
  readonly tilesets: ZoneTilesets;
  readonly signal: AbortSignal;
}

/** Refuses by the stated sizes, before anything is decoded. */
export function checkCellCount(layers: readonly TiledTileLayer[], url: string): void {
  let cells = 0;
  for (const { width, height } of layers.flatMap(chunksOf)) {
    cells += Math.max(width, LEAST_SIDE) * Math.max(height, LEAST_SIDE);
  }
  if (cells > LIMITS.mapCells) {
    throw tooLarge(url, 'the number of cells', `${LIMITS.mapCells / 1e6} million a map`);
  }
}

export async function readTiles(layer: TiledTileLayer, context: TileContext): Promise<LayerTiles> {
  const { map, url, signal } = context;
  const place = placeOfLayer(layer);
  if (!layer.data && !layer.chunks && !map.infinite) throw badFile(url, 'it has no data', place);

  const builder = new TilesBuilder(context, place);
  for (const chunk of chunksOf(layer)) {
    signal.throwIfAborted();
    const gids = await decodeGids(chunk, layer).catch((error) => {
      throw badFile(url, `the tile data is damaged (${messageOf(error)})`, place);
    });
    builder.add({ ...chunk, x: layer.x + chunk.x, y: layer.y + chunk.y }, gids);
  }
  return builder.finish();
}

function chunksOf(layer: TiledTileLayer): TiledChunk[] {
  const { data, chunks = [], startx, starty, width, height } = layer;
  return data ? [{ x: startx, y: starty, width, height, data }] : chunks;
}

class TilesBuilder {
  readonly #context: TileContext;
  readonly #place: string;
  readonly #palette = new Palette();
  readonly #cells = new Cells();
  readonly #indices = new Map<number, number>();
  readonly #placed = { left: CELL_REACH, top: CELL_REACH, right: -CELL_REACH, bottom: -CELL_REACH };

  constructor(context: TileContext, place: string) {
    this.#context = context;
    this.#place = place;
  }

  add({ x, y, width, height }: TiledChunk, gids: Uint32Array): void {
    if (Math.max(-x, -y, x + width, y + height) >= CELL_REACH) {
      throw tooLarge(this.#context.url, 'the position of a cell', `±${CELL_REACH}`, this.#place);
    }
    const placed = this.#placed;
    for (let row = y, at = 0; row < y + height; row++) {
      for (let column = x; column < x + width; column++, at++) {
        const gid = (gids[at] ?? 0) | 0;
        if (isEmptyGid(gid)) continue;
        this.#cells.set(column, row, this.#indices.get(gid) ?? this.#addTile(gid));
        if (column < placed.left) placed.left = column;
        if (column > placed.right) placed.right = column;
        if (row < placed.top) placed.top = row;
        if (row > placed.bottom) placed.bottom = row;
      }
    }
  }

  finish(): LayerTiles {
    const placed = this.#palette.size > 0 ? this.#placed : undefined;
    return { palette: this.#palette, cells: this.#cells, placed };
  }

  #addTile(gid: number): number {
    const { url, tilesets } = this.#context;
    if (this.#indices.size === MAX_DISTINCT_TILES) {
      throw tooLarge(url, 'the number of different tiles', `${MAX_DISTINCT_TILES}`, this.#place);
    }
    const index = this.#palette.indexOf(tilesets.tileOf(gid));
    this.#indices.set(gid, index);
    return index;
  }
}
