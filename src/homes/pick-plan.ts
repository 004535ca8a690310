import { shuffled } from '../base/shuffle.ts';
import { DOOR, DOWN, type PlanEntry, UP } from '../sources/plans/plan-entry.ts';
import type { HomeRecord } from './records.ts';

/** Where a floor lies in its home. */
export interface FloorPosition {
  readonly home: HomeRecord;
  readonly index: number;
  readonly hasFloorAbove: boolean;
}

export interface ListedPlan extends PlanEntry {
  /** From the folder of plans. */
  readonly path: string;
}

/** The path of a valid plan of a type, or of any. Each wish narrows the choice, unless no plan would be left. */
export function pickPlan(
  plans: readonly ListedPlan[],
  position: FloorPosition,
  type: string | undefined,
  seed: number,
): string | undefined {
  const { home, index } = position;
  const having = (name: string) => (plan: ListedPlan) => plan.exits?.includes(name) === true;
  const wishes = [
    ...exitsNeededBy(position).map(having),
    (plan: ListedPlan) => having(DOOR)(plan) === (index === 0),
    ({ path }: ListedPlan) => home.floors.every(({ plan }) => plan !== path),
  ];
  const fitting = plans.filter((plan) => !plan.fault && (!type || plan.type === type));
  let left = shuffled(fitting, seed, ({ path }) => path);
  for (const wish of wishes) if (left.some(wish)) left = left.filter(wish);
  return left[0]?.path;
}

export function exitsNeededBy({ home, index, hasFloorAbove }: FloorPosition): string[] {
  const names: string[] = [];
  if (index > 0) names.push(DOWN);
  else if (home.door) names.push(DOOR);
  if (hasFloorAbove) names.push(UP);
  return names;
}
