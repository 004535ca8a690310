import { type Box, compose, type Matrix, placement, transformBox } from '../../base/geometry.ts';
import { type Cells, rangeOfChunk, rangeOfChunks } from '../../content/cells.ts';
import { forEachInDrawOrder } from '../../content/draw-order.ts';
import { type CellRange, cellLeft, cellTop } from '../../content/grid.ts';
import type { RgbaImage } from '../../content/images.ts';
import type { ImageLayer, ObjectLayer, TileLayer } from '../../content/layer.ts';
import { LIMITS } from '../../content/limits.ts';
import { type Art, type Quad, quadOfTile, quadOver, quadsOfObject } from '../../content/quad.ts';
import type { Background, ZoneContent } from '../../content/zone-content.ts';
import type { Canvas, Paint } from './canvas.ts';

const WHITE_PIXEL: RgbaImage = { width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) };

/** `box` is in the zone's own coordinates. */
export function drawBackground(
  canvas: Canvas,
  { color, alpha }: Background,
  box: Box,
  toCanvas: Matrix,
): void {
  const sprite = { image: WHITE_PIXEL, crop: wholeOf(WHITE_PIXEL), matrix: toCanvas };
  const paint: Paint = { opacity: alpha, tint: color, blend: 'normal' };
  canvas.draw(sprite, paint, transformBox(toCanvas, box));
}

/** Draws one zone as it is at time 0, without parallax, text or shapes. */
export class ZonePainter {
  readonly #canvas: Canvas;
  readonly #content: ZoneContent;
  readonly #images: ReadonlyMap<string, RgbaImage>;
  readonly #toCanvas: Matrix;
  readonly #art: Art;

  constructor(
    canvas: Canvas,
    content: ZoneContent,
    images: ReadonlyMap<string, RgbaImage>,
    toCanvas: Matrix,
  ) {
    this.#canvas = canvas;
    this.#content = content;
    this.#images = images;
    this.#toCanvas = toCanvas;
    this.#art = { tilesets: content.tilesets, sizes: (image) => images.get(image) };
  }

  drawLayers(): void {
    for (const [index, layer] of this.#content.layers.entries()) {
      if (!layer.visible) continue;
      if (layer.kind === 'tiles') this.#drawTiles(layer);
      else if (layer.kind === 'objects') this.#drawObjects(layer, index);
      else this.#drawImage(layer);
    }
  }

  #drawTiles({ grid, palette, planes, opacity, tint, blend }: TileLayer): void {
    const stamps = [...palette].map((tile) => ({
      quad: quadOfTile(tile, this.#art, 0),
      paint: { opacity: opacity * tile.alpha, tint, blend },
    }));
    const drawCell = (column: number, row: number, index: number) => {
      const stamp = stamps[index - 1];
      if (!stamp?.quad) return;
      const foot = {
        x: cellLeft(grid, column, row),
        y: cellTop(grid, column, row) + grid.cellHeight,
      };
      this.#drawQuad(stamp.quad, compose(placement(foot, 0), this.#toCanvas), stamp.paint);
    };
    for (const cells of planes) {
      for (const range of rangesOf(cells)) forEachInDrawOrder(grid, cells, range, drawCell);
    }
  }

  #drawObjects({ order, opacity, tint, blend }: ObjectLayer, index: number): void {
    const objects = this.#content.objects.filter(
      ({ layer, visible }) => layer === index && visible,
    );
    if (order === 'depth') objects.sort((a, b) => a.y - b.y);
    for (const object of objects) {
      const toCanvas = compose(placement(object, object.rotation), this.#toCanvas);
      const paint = { opacity: opacity * object.opacity, tint, blend };
      for (const quad of quadsOfObject(object, this.#art, 0)) this.#drawQuad(quad, toCanvas, paint);
    }
  }

  #drawImage(layer: ImageLayer): void {
    const { image, position, scale, repeatX, repeatY } = layer;
    const size = this.#images.get(image);
    if (!size) return;
    const crop = layer.crop ?? wholeOf(size);
    const box = { ...position, width: crop.width * scale.x, height: crop.height * scale.y };
    const filled = this.#content.frame ?? this.#content.bounds;
    const { x, width } = repeatX ? filled : box;
    const { y, height } = repeatY ? filled : box;
    const covered = transformBox(this.#toCanvas, { x, y, width, height });
    this.#drawQuad(quadOver({ image, crop }, box), this.#toCanvas, layer, covered);
  }

  #drawQuad(quad: Quad, toCanvas: Matrix, paint: Paint, repeatOver?: Box): void {
    const image = this.#images.get(quad.image);
    if (!image) return;
    const sprite = { image, crop: quad.crop, matrix: compose(quad.matrix, toCanvas) };
    this.#canvas.draw(sprite, paint, repeatOver);
  }
}

function wholeOf({ width, height }: RgbaImage): Box {
  return { x: 0, y: 0, width, height };
}

/**
 * One range over all chunks keeps the draw order. Where they lie too far apart to walk the space
 * between, the picture is so small that the order across their borders cannot be seen.
 */
function rangesOf({ chunks, extent }: Cells): CellRange[] {
  const { left, top, right, bottom } = rangeOfChunks(extent);
  const isWalkable = (right - left) * (bottom - top) <= 4 * LIMITS.mapCells;
  return isWalkable ? [{ left, top, right, bottom }] : [...chunks].map(rangeOfChunk);
}
