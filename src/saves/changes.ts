import type { Json } from '../base/json.ts';
import { copyData, sameInOrder } from '../base/plain-data.ts';
import { toSavedValue } from './saved-value.ts';
import type { Changes } from './snapshot.ts';

export interface Comparison {
  /** For errors: whose data it is, and what that is called. */
  readonly owner: string;
  readonly name: string;
  /** What was saved last, which stands for a field that cannot be saved now. */
  readonly previous: Changes | undefined;
  onError(error: unknown): void;
}

/** The fields of `data` that differ from `initial`, or undefined if none does. */
export function changesBetween(
  initial: object,
  data: object,
  comparison: Comparison,
): Changes | undefined {
  const set: [string, Json][] = [];
  const unset: string[] = [];
  const saved = comparison.previous?.set;
  for (const field in { ...initial, ...data }) {
    const value = ownField(data, field);
    const previous = saved && ownField(saved, field);
    // A saved change outlasts a version of the game that has it as its default.
    const isAsSaved = previous !== undefined && sameInOrder(previous, value);
    if (!isAsSaved && sameInOrder(ownField(initial, field), value)) continue;
    if (value === undefined) {
      unset.push(field);
      continue;
    }
    try {
      set.push([field, toSavedValue(value, comparison.owner, `${comparison.name}.${field}`)]);
    } catch (error) {
      comparison.onError(error);
      if (previous !== undefined) set.push([field, previous as Json]);
    }
  }
  if (set.length === 0 && unset.length === 0) return undefined;
  return {
    ...(set.length > 0 && { set: Object.fromEntries(set) }),
    ...(unset.length > 0 && { unset }),
  };
}

/** Never what every object inherits, such as `constructor`. */
function ownField(data: object, field: string): unknown {
  return Object.hasOwn(data, field) ? Reflect.get(data, field) : undefined;
}

export function applyChanges(data: object, { set = {}, unset = [] }: Changes): void {
  // First, since a migration may have given one of these a value.
  for (const field of unset) Reflect.deleteProperty(data, field);
  for (const [field, saved] of Object.entries(set)) {
    // Defined, not assigned, so that a field named `__proto__` is only a field.
    const value = copyData(saved);
    Object.defineProperty(data, field, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
  }
}
