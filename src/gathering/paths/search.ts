import { DIAGONAL, type Goal, goalAt, leastCost, STRAIGHT } from './goal.ts';
import type { Ground, Path } from './ground.ts';
import { OpenList } from './open-list.ts';

/**
 * A route may be this much longer than the shortest. Among scattered obstacles that spares most of
 * the search, which would otherwise try every way of equal promise.
 */
export const TOLERANCE = 1.125;

/** A* over eight directions that cuts no corner. It uses the same arrays for every search. */
export class Search {
  /** How many cells it has looked at, as a measure of work. */
  visited = 0;
  readonly #open = new OpenList();
  #costs = new Int32Array();
  #previous = new Int32Array();
  /** The search that last reached each cell, negated once that has closed it. */
  #marks = new Int32Array();
  #search = 0;

  /** A path to any of the goals that costs less than `limit`. */
  run(ground: Ground, start: number, goals: readonly Goal[], limit: number): Path | undefined {
    const { side, cells } = ground;
    const search = this.#begin(cells.length);
    const [open, costs, marks] = [this.#open, this.#costs, this.#marks];
    const reach = (cell: number, from: number, cost: number) => {
      if (marks[cell] === -search || (marks[cell] === search && (costs[cell] ?? 0) <= cost)) return;
      const row = Math.floor(cell / side);
      let rest = Infinity;
      for (const goal of goals) rest = Math.min(rest, leastCost(goal, cell - row * side, row));
      if (cost + rest >= limit) return;
      marks[cell] = search;
      costs[cell] = cost;
      this.#previous[cell] = from;
      open.push(cell, cost + rest * TOLERANCE);
    };

    reach(start, -1, 0);
    while (open.size > 0) {
      const cell = open.pop();
      if (marks[cell] !== search) continue;
      marks[cell] = -search;
      this.visited++;
      const cost = costs[cell] ?? 0;
      if (goalAt(goals, ground, cell)) return { cost, cells: this.#cellsTo(cell) };
      for (let across = -1; across <= 1; across += 2) {
        if (cells[cell + across * side] === 0) reach(cell + across * side, cell, cost + STRAIGHT);
        if (cells[cell + across] !== 0) continue;
        reach(cell + across, cell, cost + STRAIGHT);
        for (let down = -side; down <= side; down += 2 * side) {
          const corner = cell + across + down;
          if (cells[cell + down] === 0 && cells[corner] === 0) reach(corner, cell, cost + DIAGONAL);
        }
      }
    }
    return undefined;
  }

  #begin(size: number): number {
    if (this.#marks.length < size || this.#search === 2 ** 31 - 1) {
      this.#costs = new Int32Array(size);
      this.#previous = new Int32Array(size);
      this.#marks = new Int32Array(size);
      this.#search = 0;
    }
    this.#open.size = 0;
    return ++this.#search;
  }

  #cellsTo(end: number): number[] {
    const cells: number[] = [];
    for (let cell = end; cell >= 0; cell = this.#previous[cell] ?? -1) cells.push(cell);
    return cells.reverse();
  }
}
