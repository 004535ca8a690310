import { type Matrix, offset, type Point } from '../../base/geometry.ts';
import { cellAt, type Grid } from '../../content/grid.ts';
import type { ZoneContent } from '../../core.ts';

/** The cells that gatherers walk on. The matrix leads from cells to the world. */
export interface Lattice extends Matrix {
  readonly cellsPerTile: number;
}

/** For a place that has no grid to measure by. */
export const PLAIN_LATTICE = squares(16, 1);
/** Hexagons fit no lattice of four-sided cells, so they get a finer one. */
const CELLS_PER_HEXAGON = 3;

export function latticeOf(content: ZoneContent | undefined, origin: Point): Lattice {
  const grid = content && gridOf(content);
  const { tx, ty, ...steps } = grid ? latticeOfGrid(grid) : PLAIN_LATTICE;
  return { ...steps, tx: origin.x + tx, ty: origin.y + ty };
}

/** For a zone that does not fill its bounds: whether a point of the world is on one of its cells. */
export function coverageOf(content: ZoneContent, origin: Point) {
  const { extent } = content;
  const grid = gridOf(content);
  if (!extent || !grid) return undefined;
  return (point: Point) => {
    const { column, row } = cellAt(grid, offset(origin, point));
    return (
      column >= extent.left && column <= extent.right && row >= extent.top && row <= extent.bottom
    );
  };
}

/** The cells of a zone's IntGrid, or else of its first layer of tiles, or else of its objects. */
function gridOf(content: ZoneContent): Grid | undefined {
  const layers = content.layers.filter(({ parallax }) => !parallax);
  const tiles = layers.filter((layer) => layer.kind === 'tiles');
  const objects = layers.find((layer) => layer.kind === 'objects');
  return (tiles.find(({ values }) => values) ?? tiles[0] ?? objects)?.grid;
}

function squares(tileSize: number, cellsPerTile: number): Lattice {
  const side = tileSize / cellsPerTile;
  return { a: side, b: 0, c: 0, d: side, tx: 0, ty: 0, cellsPerTile };
}

function latticeOfGrid(grid: Grid): Lattice {
  const { orientation, cellWidth, cellHeight, origin, columnStep, rowStep, stagger } = grid;
  if (orientation === 'hexagonal') {
    return squares(Math.min(cellWidth, cellHeight), CELLS_PER_HEXAGON);
  }
  if (!stagger && orientation !== 'isometric') {
    const steps = { a: columnStep.x, b: columnStep.y, c: rowStep.x, d: rowStep.y };
    return { ...steps, tx: origin.x - rowStep.x, ty: origin.y, cellsPerTile: 1 };
  }
  const [across, down] = [cellWidth / 2, cellHeight / 2];
  // From the top corner of a diamond. Where the first line is shifted, the one beside it has that.
  const tx = origin.x + (stagger?.parity === 0 ? 0 : across);
  return { a: across, b: down, c: -across, d: down, tx, ty: origin.y, cellsPerTile: 1 };
}

/** Not `Math.hypot`, whose last digit differs between browsers. */
export function tilesBetween(
  { a, b, c, d, cellsPerTile }: Lattice,
  from: Point,
  to: Point,
): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const columns = dx * d - dy * c;
  const rows = dy * a - dx * b;
  return Math.sqrt(columns * columns + rows * rows) / Math.abs(a * d - b * c) / cellsPerTile;
}

/** The box around all that lies within so many tiles of a point, along each of the lattice's axes. */
export function boxWithin({ a, b, c, d, cellsPerTile }: Lattice, centre: Point, tiles: number) {
  const across = (Math.abs(a) + Math.abs(c)) * cellsPerTile * tiles;
  const down = (Math.abs(b) + Math.abs(d)) * cellsPerTile * tiles;
  return { x: centre.x - across, y: centre.y - down, width: 2 * across, height: 2 * down };
}
