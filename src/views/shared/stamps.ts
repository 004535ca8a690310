import { type Box, contains, transformBox, union } from '../../base/geometry.ts';
import type { Job } from '../../base/job.ts';
import type { TileLayer } from '../../content/layer.ts';
import { type Art, quadOfTile } from '../../content/quad.ts';
import { frameAt } from '../../content/tileset.ts';
import { TileWords, WORDS_A_TILE } from './instance-layout.ts';

const UNIT_SQUARE: Box = { x: 0, y: 0, width: 1, height: 1 };
const STAMPS_A_SLICE = 256;

/** A layer's distinct tiles, each ready to be copied into a batch. Indexed as the palette is. */
export class Stamps {
  tiles = new TileWords(0);
  /** Undefined for a tile with no picture. */
  readonly images: (string | undefined)[] = [undefined];
  /** The id that each animated tile shows now. */
  readonly frames = new Map<number, number>();
  /** Around every picture, from the bottom left corner of a cell. */
  reach: Box;
  /** Whether a picture can cover another cell's, which makes the order of drawing matter. */
  overlap: boolean;
  readonly #layer: TileLayer;
  readonly #art: Art;

  constructor(layer: TileLayer, art: Art) {
    const { cellWidth, cellHeight, orientation } = layer.grid;
    this.#layer = layer;
    this.#art = art;
    this.reach = { x: 0, y: -cellHeight, width: cellWidth, height: cellHeight };
    this.overlap = orientation !== 'orthogonal';
  }

  get isBehind(): boolean {
    return this.images.length <= this.#layer.palette.size;
  }

  /** Makes the stamps of the tiles that the palette has gained. */
  *catchUp(timeMs: number): Job {
    const { size } = this.#layer.palette;
    const grown = new TileWords(size + 1);
    grown.words.set(this.tiles.words);
    this.tiles = grown;
    for (let index = this.images.length; index <= size; index++) {
      this.#make(index, timeMs);
      if (index % STAMPS_A_SLICE === 0) yield;
    }
  }

  /** Moves animated tiles to their frame. Returns whether any changed. */
  animate(timeMs: number): boolean {
    let changed = false;
    for (const [index, shown] of this.frames) {
      const { tileset, id } = this.#layer.palette.at(index);
      const set = this.#art.tilesets[tileset];
      if (!set || frameAt(set, id, timeMs) === shown) continue;
      this.#make(index, timeMs);
      changed = true;
    }
    return changed;
  }

  #make(index: number, timeMs: number): void {
    const tile = this.#layer.palette.at(index);
    const tileset = this.#art.tilesets[tile.tileset];
    if (tileset?.details.get(tile.id)?.animation) {
      this.frames.set(index, frameAt(tileset, tile.id, timeMs));
    }
    const quad = quadOfTile(tile, this.#art, timeMs);
    const size = quad && this.#art.sizes(quad.image);
    this.images[index] = quad?.image;
    if (!quad || !size) return;

    const { crop, matrix } = quad;
    const start = index * WORDS_A_TILE;
    const alpha = Math.round(tile.alpha * 0xffff);
    this.tiles.floats.set([matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty], start);
    this.tiles.shorts.set(
      [crop.x, crop.y, crop.width, crop.height, size.width, size.height, alpha],
      (start + 6) * 2,
    );

    const box = transformBox(matrix, UNIT_SQUARE);
    if (contains(this.reach, box)) return;
    this.reach = union([this.reach, box]);
    this.overlap = true;
  }
}
