import {
  type Box,
  boxAround,
  cornersOf,
  type Point,
  translate,
  union,
} from '../../../base/geometry.ts';
import {
  type CellRange,
  cellLeft,
  cellTop,
  type Grid,
  joinRanges,
  rangeBox,
} from '../../../content/grid.ts';
import type { ZoneContent } from '../../../content/zone-content.ts';
import type { TiledMap } from '../format/map.ts';

/** Tiled's canvas for an infinite map grows by this many cells at a time. */
const CANVAS_STEP = 16;

/** The map's rectangle. For an infinite map, that around the tiles that are `placed`. */
export function mapBounds(map: TiledMap, grid: Grid, placed: readonly CellRange[]): Box {
  if (map.infinite && placed.length > 0) return boxOfCells(grid, placed.reduce(joinRanges));
  if (map.width === 0 || map.height === 0) return { x: 0, y: 0, width: 0, height: 0 };
  return boxOfCells(grid, statedCells(map));
}

/** Nothing for a map that fills its rectangle. */
export function slantedCells(
  map: TiledMap,
  { orientation }: Grid,
  placed: readonly CellRange[],
): Pick<ZoneContent, 'extent' | 'placed'> {
  if (orientation !== 'isometric' && orientation !== 'oblique') return {};
  if (!map.infinite) return { extent: statedCells(map) };
  return { placed: placed.length > 0 ? placed.reduce(joinRanges) : statedCells(map) };
}

/** What Tiled's picture of a map covers: its canvas, and the canvas moved by each layer's offset. */
export function mapFrame(
  map: TiledMap,
  grid: Grid,
  placed: readonly CellRange[],
  offsets: readonly Point[],
): Box {
  const canvas = mapBounds(map, grid, placed.map(toCanvasSteps));
  const moved = offsets.map(({ x, y }) => translate(canvas, { x: roundOut(x), y: roundOut(y) }));
  return union([canvas, ...moved]);
}

function statedCells({ width, height }: TiledMap): CellRange {
  return { left: 0, top: 0, right: width - 1, bottom: height - 1 };
}

function boxOfCells(grid: Grid, range: CellRange): Box {
  if (grid.orientation !== 'oblique') return wholePixels(rangeBox(grid, range));
  // Tiled measures the slanted cells, not the upright tiles in them.
  const { left, top, right, bottom } = range;
  const corners = cornersOf({ x: left, y: top, width: right - left + 1, height: bottom - top + 1 });
  return boxAround(
    corners.map(({ x, y }) => ({ x: cellLeft(grid, x, y - 1), y: cellTop(grid, x, y) })),
  );
}

/** Isometric cells of an odd size end on half pixels. */
function wholePixels({ x, y, width, height }: Box): Box {
  return {
    x: Math.floor(x),
    y: Math.floor(y),
    width: Math.floor(width),
    height: Math.floor(height),
  };
}

function toCanvasSteps({ left, top, right, bottom }: CellRange): CellRange {
  const within = CANVAS_STEP - 1;
  return {
    left: left & ~within,
    top: top & ~within,
    right: right | within,
    bottom: bottom | within,
  };
}

function roundOut(value: number): number {
  return value < 0 ? Math.floor(value) : Math.ceil(value);
}
