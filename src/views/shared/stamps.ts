import { type Box, contains, transformBox, union } from '../../base/geometry.ts';
import type { Job } from '../../base/job.ts';
import type { TileLayer } from '../../content/layer.ts';
import { type Art, quadOfTile } from '../../content/quad.ts';
import { frameAt, imageOfTile, type Tileset } from '../../content/tileset.ts';
import { STAMP_FORMAT } from './tile-formats.ts';
import { TileWords, WORDS_A_STAMP } from './tile-words.ts';

const UNIT_SQUARE: Box = { x: 0, y: 0, width: 1, height: 1 };
const STAMPS_A_SLICE = 64;
const NO_TILES = new TileWords(0);

/** A layer's distinct tiles, each ready to be copied into a batch. Indexed as the palette is. */
export class Stamps {
  tiles = NO_TILES;
  /** Undefined for a tile with no picture. */
  readonly images: (string | undefined)[] = [undefined];
  /** The id that each animated tile shows now. */
  readonly frames = new Map<number, number>();
  /** Around every picture, from the bottom left corner of a cell. */
  reach: Box;
  /** Whether a picture can cover another cell's, which makes the order of drawing matter. */
  overlap: boolean;
  protected readonly layer: TileLayer;
  readonly #art: Art;
  /** Edited tiles whose image is still on its way. */
  readonly #awaited = new Map<number, string>();

  constructor(layer: TileLayer, art: Art) {
    const { cellWidth, cellHeight, orientation } = layer.grid;
    this.layer = layer;
    this.#art = art;
    this.reach = { x: 0, y: -cellHeight, width: cellWidth, height: cellHeight };
    this.overlap = orientation !== 'orthogonal';
  }

  get isBehind(): boolean {
    return this.images.length <= this.layer.palette.size;
  }

  /** Makes the stamps of the tiles that the palette has gained. */
  *catchUp(timeMs: number): Job {
    const grown = new TileWords((this.layer.palette.size + 1) * STAMP_FORMAT.bytesATile);
    grown.words.set(this.tiles.words);
    this.tiles = grown;
    while (this.isBehind) {
      this.#make(this.images.length, timeMs);
      if (this.images.length % STAMPS_A_SLICE === 0) yield;
    }
  }

  /** Makes the stamps whose image has come. Returns whether there were any. */
  takeArrivals(timeMs: number): boolean {
    const before = this.#awaited.size;
    if (before === 0) return false;
    for (const [index, image] of this.#awaited) {
      if (this.#art.sizes(image) && this.#awaited.delete(index)) this.#make(index, timeMs);
    }
    return this.#awaited.size !== before;
  }

  /** Moves animated tiles to their frame. Returns whether any changed. */
  animate(timeMs: number): boolean {
    if (this.frames.size === 0) return false;
    let changed = false;
    for (const [index, shown] of this.frames) {
      const { tileset, id } = this.layer.palette.at(index);
      const set = this.#art.tilesets[tileset];
      if (!set || frameAt(set, id, timeMs) === shown) continue;
      this.#make(index, timeMs);
      changed = true;
    }
    return changed;
  }

  #make(index: number, timeMs: number): void {
    const tile = this.layer.palette.at(index);
    const tileset = this.#art.tilesets[tile.tileset];
    const quad = quadOfTile(tile, this.#art, timeMs);
    const size = quad && this.#art.sizes(quad.image);
    this.images[index] = quad?.image;
    if (tileset) this.#watch(index, tile.id, tileset, timeMs);
    if (!quad || !size) return;

    const { crop, matrix } = quad;
    const start = index * WORDS_A_STAMP;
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

  /** Notes a stamp that will have to be made again. */
  #watch(index: number, id: number, tileset: Tileset, timeMs: number): void {
    const shown = frameAt(tileset, id, timeMs);
    const image = imageOfTile(tileset, shown);
    if (tileset.details.get(id)?.animation) this.frames.set(index, shown);
    if (image !== undefined && !this.#art.sizes(image)) this.#awaited.set(index, image);
  }
}
