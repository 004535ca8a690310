import type { Cell } from '../../content/grid.ts';
import { cellsIn } from '../text-grid/cells-in.ts';
import { besideCell, reachFrom } from '../text-grid/reach.ts';
import type { Layout } from './layout.ts';
import { insideOf } from './plan.ts';
import { DOWN, UP } from './plan-entry.ts';

/** Something that a player must be able to walk to. */
interface Goal {
  readonly what: string;
  readonly cell: Cell;
  /** One of these must be reached. */
  readonly from: readonly Cell[];
}

interface CutOff {
  readonly what: string;
  readonly place: string;
  readonly remedy: string;
}

/**
 * The first room, exit, entry or doorway that cannot be walked to from the others. Rooms that wait
 * for a template count as open, so what is cut off stays so however they are filled.
 */
export function firstCutOff(layout: Layout): CutOff | undefined {
  const canEnter = (cell: Cell) => layout.isFree(cell) || layout.isPending(cell);
  const goals = goalsIn(layout);
  const missedFrom = (starts: readonly Goal[]) => {
    const start = starts.flatMap(({ from }) => from).find(canEnter);
    const isReached = reachFrom(start ? [start] : [], canEnter);
    return goals.filter(({ from }) => !from.some(isReached));
  };
  const first = missedFrom(goals);
  // The walk may have started in the part that is cut off. The smaller part is the one to name.
  const second = first.length > 0 ? missedFrom(first) : first;
  const [missed] = second.length > 0 && countOf(second) < countOf(first) ? second : first;
  if (!missed) return undefined;
  const { what, cell } = missed;
  const isWalledIn = layout.at(cell)?.terrain.solid === true;
  const remedy = isWalledIn ? 'it is inside a wall' : 'add a doorway, or clear the way';
  return { what, place: `row ${cell.row}, column ${cell.column}`, remedy };
}

/** Free ground from which all of a sound layout can be reached. */
export function standingPlace(layout: Layout): Cell | undefined {
  const cells = [...goalsIn(layout).flatMap(({ from }) => from), ...layout.cells];
  return cells.find((cell) => layout.isFree(cell));
}

/** Those with one cell come first, so that a walk never starts on the far side of a front door. */
function goalsIn(layout: Layout): Goal[] {
  const goals = layout.cells.flatMap((cell) => goalsAt(cell, layout));
  for (const room of layout.plan.rooms) {
    const what = `the room "${room.id}"`;
    const inside = cellsIn(insideOf(room));
    const floor = inside.filter((cell) => isSettledFloor(cell, layout));
    for (const cell of floor) goals.push({ what, cell, from: [cell] });
    goals.push({ what, cell: { column: room.x + 1, row: room.y + 1 }, from: inside });
  }
  return goals.sort((a, b) => Number(a.from.length > 1) - Number(b.from.length > 1));
}

function goalsAt(cell: Cell, layout: Layout): Goal[] {
  const square = layout.at(cell);
  if (!square || layout.isPending(cell)) return [];
  if (square.isDoorway) return [{ what: 'a doorway', cell, from: [cell] }];
  const { type, name, id } = square.entity ?? {};
  const what = `the ${type} "${name ?? id}"`;
  if (type === 'Entry' || type === 'PlayerSpawn') return [{ what, cell, from: [cell] }];
  if (type !== 'Exit') return [];
  const sides = square.terrain.solid ? [] : besideCell(cell);
  // A player may step off a staircase to any side.
  const landings =
    name === UP || name === DOWN ? sides.filter((side) => isSettledFloor(side, layout)) : [];
  return [...landings.map((side) => ({ what, cell, from: [side] })), { what, cell, from: sides }];
}

/** A room is one thing, however many cells it has. */
function countOf(goals: readonly Goal[]): number {
  return new Set(goals.map(({ what }) => what)).size;
}

function isSettledFloor(cell: Cell, layout: Layout): boolean {
  return layout.isFree(cell) && !layout.isPending(cell);
}
