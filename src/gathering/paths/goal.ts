import type { Box } from '../../base/geometry.ts';
import type { CellRange } from '../../content/grid.ts';
import { firstIndex } from '../first-index.ts';
import type { Ground } from './ground.ts';

/** What a step costs. */
export const STRAIGHT = 10;
export const DIAGONAL = 14;

/** Cells to stand on, or beside. The id settles ties. */
export interface Goal<Thing = unknown> extends CellRange {
  readonly id: string;
  readonly thing: Thing;
  /** The least cost from the middle of the ground. */
  readonly fromMiddle: number;
}

export function goalOf<Thing>(ground: Ground, box: Box, id: string, thing: Thing): Goal<Thing> {
  const range = ground.rangeOf(box);
  const { left, top, right, bottom } = range;
  const fromMiddle = leastCost(range, ground.middle, ground.middle);
  return { left, top, right, bottom, fromMiddle, id, thing };
}

/** Keeps goals in order from the middle, so that a search from near there can stop early. */
export function insertGoal<To extends Goal>(goals: To[], goal: To): void {
  const index = firstIndex(goals, (other) => other.fromMiddle > goal.fromMiddle);
  goals.splice(index, 0, goal);
}

export function removeGoal<To extends Goal>(goals: To[], goal: To): void {
  const index = goals.indexOf(goal);
  if (index >= 0) goals.splice(index, 1);
}

/** What the walk to a range's side costs with nothing in the way. */
export function leastCost(range: CellRange, column: number, row: number): number {
  const across = Math.max(range.left - column, column - range.right, 0);
  const down = Math.max(range.top - row, row - range.bottom, 0);
  // It stops beside the range, one cell short along the longer axis.
  const long = Math.max(across, down, 1) - 1;
  const short = Math.min(across, down);
  return STRAIGHT * Math.max(long, short) + (DIAGONAL - STRAIGHT) * Math.min(long, short);
}

/** The goal that one who stands on a cell has come to. */
export function goalAt<To extends Goal>(goals: readonly To[], { side }: Ground, cell: number) {
  const column = cell % side;
  const row = Math.floor(cell / side);
  let found: To | undefined;
  for (const goal of goals) {
    if (leastCost(goal, column, row) === 0 && (!found || goal.id < found.id)) found = goal;
  }
  return found;
}
