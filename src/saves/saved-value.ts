import { ZonekitError } from '../base/errors.ts';
import type { Json } from '../base/json.ts';
import { isPlainObject } from '../base/plain-data.ts';

/**
 * A copy of a value as JSON. Whatever JSON would drop or change is an error, which names `owner`
 * and the path from `field`.
 */
export function toSavedValue(value: unknown, owner: string, field: string): Json {
  const ancestors = new Set<unknown>();

  function convert(part: unknown, path: string): Json {
    if (part === null || typeof part === 'string' || typeof part === 'boolean') return part;
    // Adding 0 turns -0 into the 0 that JSON would make of it.
    if (typeof part === 'number' && Number.isFinite(part)) return part + 0;
    if (ancestors.has(part)) throw unsaveable(owner, path, 'a value that contains itself');
    if (!Array.isArray(part) && !isPlainObject(part)) throw unsaveable(owner, path, describe(part));
    ancestors.add(part);
    const converted = Array.isArray(part)
      ? Array.from(part, (item, index) => convert(item, `${path}[${index}]`))
      : Object.fromEntries(
          Object.entries(part)
            .filter(([, item]) => item !== undefined)
            .map(([key, item]) => [key, convert(item, `${path}.${key}`)]),
        );
    ancestors.delete(part);
    return converted;
  }

  return convert(value, field);
}

function describe(value: unknown): string {
  if (typeof value === 'number' || value === undefined) return `${value}`;
  return `a ${typeof value === 'object' ? value?.constructor?.name : typeof value}`;
}

function unsaveable(owner: string, path: string, what: string): ZonekitError {
  const reason =
    `${owner}: ${path} is ${what}, which cannot be saved. Use what JSON has, an id in place of ` +
    'an entity, or a component declared with { saved: false }';
  return new ZonekitError({ code: 'unsaveable', reason });
}
