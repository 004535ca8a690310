import { type Area, areaOverlaps, polygonArea } from '../../base/area.ts';
import {
  type Box,
  compose,
  cornersOf,
  invert,
  type Matrix,
  overlaps,
  type Point,
  transform,
  transformBox,
} from '../../base/geometry.ts';
import type { CellRange } from '../../content/grid.ts';
import { mixed } from '../mixed.ts';
import type { Lattice } from './lattice.ts';
import { Regions } from './regions.ts';

/** Marks a cell that lies in no zone. The bits below it count the shapes on the cell. */
const OUTSIDE = 0x8000;
/** A shape may reach this far into a cell, in cells, and leave it free. Authors draw by hand. */
const SLACK = 0.07;

/** How many cells a gatherer that stands in something solid goes to get out of it. */
const ESCAPE_CELLS = 8;

export interface Path {
  readonly cost: number;
  /** From the start to the end, both included. */
  readonly cells: readonly number[];
}

/** A square of cells around a point, each free or not. Its outermost cells are never free. */
export class Ground {
  readonly side: number;
  /** The column, and the row, of the cell that it is around. */
  readonly middle: number;
  /** Row by row; 0 is free. */
  readonly cells: Uint16Array;
  readonly regions: Regions;
  /** The box around it, in the world. */
  readonly box: Box;
  /** The paths that took a long search, by what was asked, until a cell changes. */
  readonly paths = new Map<string, Path | undefined>();
  /** A hash of which cells are free, kept up as they change so that a save need not go over them. */
  fingerprint = 0;
  #changes = { hasChanged: false, hasClosed: false };
  readonly #toWorld: Matrix;
  readonly #toCells: Matrix;

  constructor(lattice: Lattice, centre: Point, tiles: number) {
    // Room to stand beside what lies at the very edge, and the border.
    const reach = Math.ceil((tiles + 1) * lattice.cellsPerTile) + 2;
    const middle = transform(invert(lattice), centre);
    const [tx, ty] = [Math.floor(middle.x) - reach, Math.floor(middle.y) - reach];
    this.middle = reach;
    this.side = 2 * reach + 1;
    this.cells = new Uint16Array(this.side ** 2).fill(OUTSIDE);
    this.regions = new Regions(this.cells, this.side);
    this.#toWorld = compose({ a: 1, b: 0, c: 0, d: 1, tx, ty }, lattice);
    this.#toCells = invert(this.#toWorld);
    const inside = { x: 1, y: 1, width: this.side - 2, height: this.side - 2 };
    this.box = transformBox(this.#toWorld, inside);
  }

  /** The cell under a point, or undefined beyond the square. */
  cellAt(point: Point): number | undefined {
    const { x, y } = transform(this.#toCells, point);
    const isInside = Math.min(x, y) >= 1 && Math.max(x, y) < this.side - 1;
    return isInside ? Math.floor(y) * this.side + Math.floor(x) : undefined;
  }

  isFree(cell: number | undefined): boolean {
    return cell !== undefined && this.cells[cell] === 0;
  }

  /** The free cell under a point, or else the closest. */
  freeCellNear(point: Point): number | undefined {
    const own = this.cellAt(point);
    if (own === undefined || this.isFree(own)) return own;
    let found: number | undefined;
    let least = Infinity;
    for (let down = -ESCAPE_CELLS; down <= ESCAPE_CELLS; down++) {
      for (let across = -ESCAPE_CELLS; across <= ESCAPE_CELLS; across++) {
        const cell = own + down * this.side + across;
        const isInRow = Math.floor(cell / this.side) === Math.floor(own / this.side) + down;
        if (!isInRow || !this.isFree(cell)) continue;
        const { x, y } = this.centreOf(cell);
        const distance = (x - point.x) ** 2 + (y - point.y) ** 2;
        if (distance < least) [found, least] = [cell, distance];
      }
    }
    return found;
  }

  centreOf(cell: number): Point {
    const row = Math.floor(cell / this.side);
    return transform(this.#toWorld, { x: cell - row * this.side + 0.5, y: row + 0.5 });
  }

  /** The cells that a box lies on: at least one, and perhaps beyond the square. */
  rangeOf(box: Box): CellRange {
    return rangeAround(transformBox(this.#toCells, box));
  }

  /** Makes ground of the cells whose middles lie in a zone's bounds, and that it `covers`. */
  addZone(bounds: Box, covers?: (point: Point) => boolean): void {
    const { a, b, c, d, tx, ty } = this.#toWorld;
    this.#forEachIn(this.rangeOf(bounds), (cell, column, row) => {
      const x = a * (column + 0.5) + c * (row + 0.5) + tx - bounds.x;
      const y = b * (column + 0.5) + d * (row + 0.5) + ty - bounds.y;
      const isInside = x >= 0 && y >= 0 && x < bounds.width && y < bounds.height;
      if (!isInside || (covers && !covers(this.centreOf(cell)))) return;
      this.#set(cell, (this.cells[cell] ?? 0) & ~OUTSIDE);
    });
  }

  /** Puts down some shapes, and takes up others that were put down before. */
  replace(old: readonly Area[], fresh: readonly Area[]): void {
    // In this order, a cell that both lie on is never free in between.
    for (const shape of fresh) this.#count(shape, 1);
    for (const shape of old) this.#count(shape, -1);
  }

  /** Whether any cell has changed since this was last asked, and whether any has ceased to be free. */
  takeChanges(): { hasChanged: boolean; hasClosed: boolean } {
    const changes = this.#changes;
    this.#changes = { hasChanged: false, hasClosed: false };
    return changes;
  }

  #count(shape: Area, change: number): void {
    if (!overlaps(shape, this.box)) return;
    const isUpright = !shape.points && this.#toCells.b === 0 && this.#toCells.c === 0;
    const area = isUpright
      ? transformBox(this.#toCells, shape)
      : polygonArea((shape.points ?? cornersOf(shape)).map((at) => transform(this.#toCells, at)));
    const side = 1 - 2 * SLACK;
    // A thin shape could slip between the middles of two cells, so it takes its whole box.
    const fillsItsBox = isUpright || Math.min(area.width, area.height) < 1 / 2;
    this.#forEachIn(rangeAround(area), (cell, column, row) => {
      const middle = { x: column + SLACK, y: row + SLACK, width: side, height: side };
      if (!fillsItsBox && !areaOverlaps(area, middle)) return;
      this.#set(cell, Math.max(0, (this.cells[cell] ?? 0) + change));
    });
  }

  #set(cell: number, value: number): void {
    const wasFree = this.cells[cell] === 0;
    this.cells[cell] = value;
    if (wasFree === (value === 0)) return;
    this.#changes.hasChanged = true;
    if (wasFree) this.#changes.hasClosed = true;
    this.fingerprint ^= mixed(mixed(1, cell), cell);
    this.regions.review(cell);
    if (this.paths.size > 0) this.paths.clear();
  }

  #forEachIn(range: CellRange, visit: (cell: number, column: number, row: number) => void): void {
    const last = this.side - 2;
    for (let row = Math.max(1, range.top); row <= Math.min(last, range.bottom); row++) {
      for (let column = Math.max(1, range.left); column <= Math.min(last, range.right); column++) {
        visit(row * this.side + column, column, row);
      }
    }
  }
}

/** A fence that is thinner than the slack, and runs along the edge of a cell, still takes one. */
function rangeAround({ x, y, width, height }: Box): CellRange {
  const [left, top] = [Math.floor(x + SLACK), Math.floor(y + SLACK)];
  const right = Math.max(left, Math.ceil(x + width - SLACK) - 1);
  const bottom = Math.max(top, Math.ceil(y + height - SLACK) - 1);
  return { left, top, right, bottom };
}
