import { type Box, centreOf, offset, type Point, translate } from '../../base/geometry.ts';
import { inSlices } from '../../base/in-slices.ts';
import type { Job } from '../../base/job.ts';
import { cellAt, cellBox, type Grid } from '../../content/grid.ts';
import { isOpenGround } from '../travel/arrival.ts';
import type { WorldZone } from '../world-zone.ts';

/** The cells of a room that can be walked to from its ways in. */
export class WalkableCells {
  readonly #zone: WorldZone;
  readonly #grid: Grid;
  readonly #middles = new Map<string, Point>();

  constructor(zone: WorldZone, grid: Grid) {
    this.#zone = zone;
    this.#grid = grid;
  }

  *spreadFrom(ways: readonly Box[]): Job {
    const { cellWidth, cellHeight } = this.#grid;
    for (const way of ways) this.#add(centreOf(way));
    yield* inSlices(this.#middles.values(), ({ x, y }) => {
      const beside = [
        { x: x - cellWidth, y },
        { x, y: y - cellHeight },
        { x: x + cellWidth, y },
        { x, y: y + cellHeight },
      ];
      for (const next of beside) if (isOpenGround(this.#zone, next)) this.#add(next);
    });
  }

  has(point: Point): boolean {
    return this.#middles.has(keyOf(this.#middleAt(point)));
  }

  /** The middle of the nearest cell that suits. */
  nearest(from: Point, suits: (middle: Point) => boolean): Point | undefined {
    let best: Point | undefined;
    let least = Infinity;
    for (const middle of this.#middles.values()) {
      const distance = Math.hypot(middle.x - from.x, middle.y - from.y);
      if (distance >= least || !suits(middle)) continue;
      best = middle;
      least = distance;
    }
    return best;
  }

  #add(point: Point): void {
    const middle = this.#middleAt(point);
    this.#middles.set(keyOf(middle), middle);
  }

  #middleAt(point: Point): Point {
    const { origin } = this.#zone;
    const { column, row } = cellAt(this.#grid, offset(origin, point));
    return translate(centreOf(cellBox(this.#grid, column, row)), origin);
  }
}

function keyOf({ x, y }: Point): string {
  return `${x} ${y}`;
}
