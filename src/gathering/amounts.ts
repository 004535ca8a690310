import * as v from 'valibot';

/** Whole numbers by kind of resource, such as `{ wood: 6 }`. */
export type Amounts = Record<string, number>;

export const kindSchema = v.pipe(
  v.string(),
  v.check((name) => name !== '' && !(name in {}), 'cannot be the name of a resource'),
);
export const wholeSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const amountsSchema = v.record(kindSchema, wholeSchema);

/** Of some kinds, or with null of all. */
export function totalOf(amounts: Amounts, kinds: readonly string[] | null = null): number {
  let total = 0;
  if (kinds) for (const kind of kinds) total += amounts[kind] ?? 0;
  else for (const kind in amounts) total += amounts[kind] ?? 0;
  return total;
}

/** A new object, in which no amount is below 0. */
export function plus(amounts: Amounts, change: Amounts): Amounts {
  const sum = { ...amounts };
  for (const kind in change) sum[kind] = Math.max(0, (sum[kind] ?? 0) + (change[kind] ?? 0));
  return sum;
}

/** As `plus`, for one kind. */
export function withMore(amounts: Amounts, kind: string, more: number): Amounts {
  const sum = { ...amounts };
  sum[kind] = (sum[kind] ?? 0) + more;
  return sum;
}

/** What has to be added to `before` to give `after`, or undefined if nothing has. */
export function differenceOf(before: Amounts, after: Amounts): Amounts | undefined {
  let change: Amounts | undefined;
  for (const kind in after) {
    if (after[kind] === before[kind]) continue;
    change ??= {};
    change[kind] = (after[kind] ?? 0) - (before[kind] ?? 0);
  }
  for (const kind in before) {
    if (kind in after || !before[kind]) continue;
    change ??= {};
    change[kind] = -before[kind];
  }
  return change;
}

export function noneOf(kinds: readonly string[]): Amounts {
  return Object.fromEntries(kinds.map((kind) => [kind, 0]));
}
