import { usageError } from './errors.ts';

/** Of any realm: an iframe has an `Object` of its own, and so has a test in Jest. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) return true;
  return Object.getPrototypeOf(prototype) === null;
}

/** Copies arrays, plain objects, Maps and Sets. Anything else, such as a function, is shared. */
export function copyData<Value>(data: Value, owner = 'the data'): Value {
  const ancestors: unknown[] = [];

  function copy(value: unknown): unknown {
    if (typeof value !== 'object') return value;
    if (ancestors.includes(value))
      throw usageError(
        `${owner} has a value that contains itself; use an id in place of the reference`,
      );
    ancestors.push(value);
    const copied = mapItems(value, copy);
    ancestors.pop();
    return copied;
  }

  return copy(data) as Value;
}

function mapItems(value: unknown, copy: (item: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(copy);
  if (value instanceof Map) return new Map(Array.from(value, ([key, item]) => [key, copy(item)]));
  if (value instanceof Set) return new Set(Array.from(value, copy));
  if (!isPlainObject(value)) return value;
  const fields = { ...value };
  for (const key in fields) if (typeof fields[key] === 'object') fields[key] = copy(fields[key]);
  return fields;
}

/** An instance of a class equals nothing, not even itself: a change inside it could not be seen. */
export function sameData(a: unknown, b: unknown): boolean {
  return sameInOrder(a, b, Infinity);
}

/**
 * As `sameData`, but the order of keys counts, as it does in an inventory that the player sorts. It does
 * not in as many of the outer levels as `looseLevels` says.
 */
export function sameInOrder(a: unknown, b: unknown, looseLevels = 0): boolean {
  if (typeof a !== 'object' || a === null) return a === b || Object.is(a, b);
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    // Not `every`, which skips the hole that `delete` leaves.
    return b.findIndex((item, at) => !sameInOrder(a[at], item, looseLevels - 1)) === -1;
  }
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  const keys = Object.keys(a);
  const otherKeys = Object.keys(b);
  if (keys.length !== otherKeys.length) return false;
  return keys.every((key, at) => {
    const isInBoth = looseLevels > 0 ? Object.hasOwn(b, key) : key === otherKeys[at];
    return isInBoth && sameInOrder(a[key], b[key], looseLevels - 1);
  });
}

/** Less those that are undefined, as `{ hp: props.hp }` is for an object with no such property. */
export function givenFields(given: object | undefined): object {
  const fields = Object.entries(given ?? {});
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
