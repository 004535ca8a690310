import { type Area, translateArea } from '../base/area.ts';
import { type Box, TOUCH_DISTANCE, translate } from '../base/geometry.ts';
import { CHUNK_CELLS, CHUNK_SIZE } from './cells.ts';
import { convexPieces, toArea } from './convex.ts';
import { cellLeft, cellTop, type Grid } from './grid.ts';
import type { TileLayer } from './layer.ts';
import type { LayerChunk } from './pages.ts';
import { isSolidTile, isSolidValue } from './solid.ts';
import { outlineOfCell, piecesOfTile } from './solid-pieces.ts';
import type { Tileset } from './tileset.ts';

/** Makes the merged shapes of one layer's solid cells, a chunk at a time. */
export class LayerShapes {
  readonly #layer: TileLayer;
  readonly #tilesets: readonly Tileset[];
  /** By palette index. Undefined for a tile that blocks its whole cell. */
  readonly #pieces = new Map<number, Area[] | undefined>();

  constructor(layer: TileLayer, tilesets: readonly Tileset[]) {
    this.#layer = layer;
    this.#tilesets = tilesets;
  }

  /** Upright boxes and convex polygons, in the zone's own coordinates. */
  of(chunk: LayerChunk): Area[] {
    const layer = this.#layer;
    const { grid } = layer;
    const isFull = new Uint8Array(CHUNK_CELLS);
    const shapes: Area[] = [];
    layer.values?.chunkAt(chunk.column, chunk.row)?.values.forEach((value, cell) => {
      if (isSolidValue(layer, value)) isFull[cell] = 1;
    });
    for (const plane of layer.planes) {
      plane.chunkAt(chunk.column, chunk.row)?.values.forEach((index, cell) => {
        if (isFull[cell] || !isSolidTile(this.#tilesets, layer, index)) return;
        const pieces = this.#piecesOf(index);
        if (!pieces) isFull[cell] = 1;
        const corner = cornerOf(grid, chunk, cell % CHUNK_SIZE, Math.floor(cell / CHUNK_SIZE));
        const foot = { x: corner.x, y: corner.y + grid.cellHeight };
        for (const piece of pieces ?? []) shapes.push(translateArea(piece, foot));
      });
    }
    return mergeBoxes([...shapesOfCells(grid, chunk, isFull), ...shapes]);
  }

  #piecesOf(index: number): Area[] | undefined {
    if (!this.#pieces.has(index)) {
      this.#pieces.set(index, piecesOfTile(this.#layer.palette.at(index), this.#tilesets));
    }
    return this.#pieces.get(index);
  }
}

function cornerOf(grid: Grid, chunk: LayerChunk, across: number, down: number) {
  const column = chunk.column * CHUNK_SIZE + across;
  const row = chunk.row * CHUNK_SIZE + down;
  return { x: cellLeft(grid, column, row), y: cellTop(grid, column, row) };
}

/** A shape for each block of full cells. Staggered cells make no convex block, so each is its own. */
function shapesOfCells(grid: Grid, chunk: LayerChunk, isFull: Uint8Array): Area[] {
  const outline = outlineOfCell(grid);
  const cells: Box[] = [];
  for (let cell = isFull.indexOf(1); cell >= 0; cell = isFull.indexOf(1, cell + 1)) {
    const [x, y] = [cell % CHUNK_SIZE, Math.floor(cell / CHUNK_SIZE)];
    let width = 1;
    while (!grid.stagger && x + width < CHUNK_SIZE && isFull[cell + width]) width++;
    cells.push({ x, y, width, height: 1 });
    cell += width - 1;
  }
  if (grid.stagger) {
    const pieces = convexPieces(outline);
    return cells.flatMap(({ x, y }) =>
      pieces.map((piece) => translateArea(piece, cornerOf(grid, chunk, x, y))),
    );
  }
  return mergeBoxes(cells).flatMap(({ x, y, width, height }) => {
    const [right, bottom] = [x + width - 1, y + height - 1];
    const corners = outline.map((point, index) => {
      const across = index === 1 || index === 2 ? right : x;
      return translate(point, cornerOf(grid, chunk, across, index < 2 ? y : bottom));
    });
    return toArea(corners);
  });
}

/** Joins boxes into rows, and then rows of equal width into blocks. Polygons stay as they are. */
function mergeBoxes(shapes: readonly Area[]): Area[] {
  const boxes = shapes.filter(({ points }) => !points);
  const blocks = joinAcross(joinAcross(boxes).map(transposed)).map(transposed);
  return [...blocks, ...shapes.filter(({ points }) => points)];
}

function joinAcross(boxes: readonly Box[]): Box[] {
  const joined: Box[] = [];
  for (const box of boxes.toSorted((a, b) => a.y - b.y || a.height - b.height || a.x - b.x)) {
    const last = joined.at(-1);
    const isInLine = last?.y === box.y && last.height === box.height;
    if (isInLine && box.x <= last.x + last.width + TOUCH_DISTANCE) {
      const width = Math.max(last.width, box.x + box.width - last.x);
      joined[joined.length - 1] = { x: last.x, y: last.y, width, height: last.height };
    } else joined.push(box);
  }
  return joined;
}

function transposed({ x, y, width, height }: Box): Box {
  return { x: y, y: x, width: height, height: width };
}
