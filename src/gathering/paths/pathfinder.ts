import { DIAGONAL, type Goal, leastCost, STRAIGHT } from './goal.ts';
import type { Ground } from './ground.ts';
import { OpenList } from './open-list.ts';

export interface Route<To extends Goal> {
  readonly goal: To;
  readonly cost: number;
  /** From the start to the end, both included. */
  readonly cells: readonly number[];
}

/**
 * A route may be this much longer than the shortest. Among scattered obstacles that spares most of
 * the search, which would otherwise try every way of equal promise.
 */
const LEEWAY = 1.125;

/**
 * A* over eight directions that cuts no corner. Its answer follows from the ground and the set of
 * goals alone, and not from the order of equals, which a save does not keep.
 */
export class Pathfinder {
  /** How many cells it has looked at, as a measure of work. */
  visited = 0;
  readonly #open = new OpenList();
  #costs = new Int32Array();
  #previous = new Int32Array();
  /** The search that last reached each cell, negated once that has closed it. */
  #marks = new Int32Array();
  #search = 0;

  /** A route to the nearest goal that `accepts` passes. They are in the order of `insertGoal`. */
  nearest<To extends Goal>(
    ground: Ground,
    start: number,
    goals: readonly To[],
    accepts: (goal: To) => boolean,
  ): Route<To> | undefined {
    const [column, row] = [start % ground.side, Math.floor(start / ground.side)];
    const isOpen = (goal: To) => accepts(goal) && ground.regions.leadsTo(start, goal);
    let closest: To | undefined;
    let least = Infinity;
    // No goal is nearer to the start than to the middle by more than this.
    const lead =
      DIAGONAL * Math.max(Math.abs(column - ground.middle), Math.abs(row - ground.middle));
    for (const goal of goals) {
      if (goal.fromMiddle - lead > least) break;
      const bound = leastCost(goal, column, row);
      const isCloser = bound < least || (bound === least && closest && goal.id < closest.id);
      if (!isCloser || !isOpen(goal)) continue;
      closest = goal;
      least = bound;
    }
    const route = closest && this.#find(ground, start, [closest], Infinity);
    if (!route || route.cost <= least * LEEWAY) return route;
    // The way there is a detour, so a goal that looks farther may be nearer.
    const limit = route.cost / LEEWAY;
    const rivals: To[] = [];
    for (const goal of goals) {
      if (goal.fromMiddle - lead >= limit) break;
      if (goal !== closest && leastCost(goal, column, row) < limit && isOpen(goal))
        rivals.push(goal);
    }
    return (rivals.length > 0 && this.#find(ground, start, rivals, limit)) || route;
  }

  /** A route that costs less than `limit`. */
  #find<To extends Goal>(ground: Ground, start: number, goals: readonly To[], limit: number) {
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
      open.push(cell, cost + rest * LEEWAY);
    };

    reach(start, -1, 0);
    while (open.size > 0) {
      const cell = open.pop();
      if (marks[cell] !== search) continue;
      marks[cell] = -search;
      this.visited++;
      const cost = costs[cell] ?? 0;
      const goal = goalAt(goals, cell % side, Math.floor(cell / side));
      if (goal) return { goal, cost, cells: this.#cellsTo(cell) };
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

function goalAt<To extends Goal>(goals: readonly To[], column: number, row: number) {
  let found: To | undefined;
  for (const goal of goals) {
    if (leastCost(goal, column, row) === 0 && (!found || goal.id < found.id)) found = goal;
  }
  return found;
}
