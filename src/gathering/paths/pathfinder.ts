import { DIAGONAL, type Goal, goalAt, leastCost } from './goal.ts';
import type { Ground, Path } from './ground.ts';
import { Search, TOLERANCE } from './search.ts';

interface Route<To extends Goal> extends Path {
  readonly goal: To;
}

/** A search that looks at more cells is remembered, since a rich node is walked to again and again. */
const LONG_SEARCH = 300;
const MOST_REMEMBERED = 256;

/**
 * Chooses among goals. Its answer follows from the ground and the set of
 * goals alone, and not from the order of equals, which a save does not keep.
 */
export class Pathfinder {
  readonly search = new Search();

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
    if (!route || route.cost <= least * TOLERANCE) return route;
    // The way there is a detour, so a goal that looks farther may be nearer.
    const limit = route.cost / TOLERANCE;
    const rivals: To[] = [];
    for (const goal of goals) {
      if (goal.fromMiddle - lead >= limit) break;
      if (goal !== closest && leastCost(goal, column, row) < limit && isOpen(goal))
        rivals.push(goal);
    }
    if (rivals.length === 0) return route;
    return this.#find(ground, start, rivals, limit) ?? route;
  }

  /** A route that costs less than `limit`. */
  #find<To extends Goal>(ground: Ground, start: number, goals: readonly To[], limit: number) {
    const { paths } = ground;
    const keyOf = () =>
      `${start} ${limit} ${goals.map((it) => [it.left, it.top, it.right, it.bottom])}`;
    const isKnown = paths.size > 0 && paths.has(keyOf());
    const before = this.search.visited;
    const path = isKnown ? paths.get(keyOf()) : this.search.run(ground, start, goals, limit);
    if (this.search.visited - before > LONG_SEARCH) {
      if (paths.size === MOST_REMEMBERED) paths.clear();
      paths.set(keyOf(), path);
    }
    const goal = path && goalAt(goals, ground, path.cells.at(-1) as number);
    return goal && { goal, cost: path.cost, cells: path.cells };
  }
}
