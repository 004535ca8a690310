import { Cells, CHUNK_CELLS, CHUNK_SHIFT } from '../../content/cells.ts';
import { tooLarge } from '../../content/limits.ts';
import type { LayerSource } from './level-reading.ts';

/** How many planes a layer may have, and how many tiles may lie around one spot. */
const MOST_PILED = 4096;

/**
 * Sorts a layer's square tiles, given back to front, into planes of one tile a cell. Planes are
 * drawn in turn and row by row, so each tile takes the first plane that draws it over every
 * earlier tile that it overlaps.
 */
export class PlaneStack {
  readonly planes = [new Cells()];
  readonly #side: number;
  readonly #layer: LayerSource;
  // Tiles are numbered from 1 and chained by bucket, a square as large as a tile.
  readonly #lastInBucket = new Cells();
  readonly #previous: Uint32Array;
  readonly #lefts: Float64Array;
  readonly #tops: Float64Array;
  readonly #ranks: Float64Array;
  readonly #planeOf: Uint16Array;
  #count = 0;
  /** While every tile fills its bucket exactly, none overlaps another bucket. */
  #reach = 0;

  constructor(capacity: number, side: number, layer: LayerSource) {
    this.#side = side;
    this.#layer = layer;
    this.#previous = new Uint32Array(capacity + 1);
    this.#lefts = new Float64Array(capacity + 1);
    this.#tops = new Float64Array(capacity + 1);
    this.#ranks = new Float64Array(capacity + 1);
    this.#planeOf = new Uint16Array(capacity + 1);
  }

  /** `left` and `top` are the picture's, in pixels. */
  add(column: number, row: number, left: number, top: number, value: number): void {
    const tile = ++this.#count;
    const bucketX = Math.floor(left / this.#side);
    const bucketY = Math.floor(top / this.#side);
    if (left % this.#side !== 0 || top % this.#side !== 0) this.#reach = 1;
    this.#lefts[tile] = left;
    this.#tops[tile] = top;
    this.#ranks[tile] = row * 2 ** 25 + column;

    let plane = this.#firstPlaneOver(tile, bucketX, bucketY);
    while (this.planes[plane]?.get(column, row)) plane++;
    this.#checkPile(plane);
    const cells = this.planes[plane] ?? new Cells();
    this.planes[plane] = cells;
    this.#set(cells, column, row, value);

    this.#planeOf[tile] = plane;
    this.#previous[tile] = this.#lastInBucket.get(bucketX, bucketY);
    this.#set(this.#lastInBucket, bucketX, bucketY, tile);
  }

  #firstPlaneOver(tile: number, bucketX: number, bucketY: number): number {
    let plane = 0;
    let nearby = 0;
    for (let y = bucketY - this.#reach; y <= bucketY + this.#reach; y++) {
      for (let x = bucketX - this.#reach; x <= bucketX + this.#reach; x++) {
        for (let other = this.#lastInBucket.get(x, y); other; other = this.#previous[other] ?? 0) {
          plane = Math.max(plane, this.#planeOver(tile, other));
          nearby++;
        }
      }
    }
    this.#checkPile(nearby);
    return plane;
  }

  #planeOver(tile: number, other: number): number {
    const overlaps =
      Math.abs(difference(this.#lefts, tile, other)) < this.#side &&
      Math.abs(difference(this.#tops, tile, other)) < this.#side;
    if (!overlaps) return 0;
    const isDrawnLater = difference(this.#ranks, tile, other) > 0;
    return (this.#planeOf[other] ?? 0) + (isDrawnLater ? 0 : 1);
  }

  /** Scattered tiles take a chunk each, so the limit counts whole chunks. */
  #set(cells: Cells, column: number, row: number, value: number): void {
    if (!cells.chunkAt(column >> CHUNK_SHIFT, row >> CHUNK_SHIFT)) {
      this.#layer.reading.spend('cells', CHUNK_CELLS, this.#layer.place);
    }
    cells.set(column, row, value);
  }

  #checkPile(count: number): void {
    if (count < MOST_PILED) return;
    const { reading, place } = this.#layer;
    throw tooLarge(reading.file, 'the number of tiles piled on each other', `${MOST_PILED}`, place);
  }
}

function difference(values: Float64Array, at: number, otherAt: number): number {
  return (values[at] ?? 0) - (values[otherAt] ?? 0);
}
