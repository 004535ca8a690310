import * as v from 'valibot';
import { badFile } from '../base/errors.ts';
import { LIMITS, tooDeep } from '../content/limits.ts';

/** Checks parsed data against a schema. The error names the file, the field and what is wrong. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  url: string,
  place?: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const where = [place, v.getDotPath(issue)].filter(Boolean).join(', ');
  throw badFile(url, reasonOf(issue), where || undefined);
}

function reasonOf({ type, expected, received, message }: v.GenericIssue): string {
  if (received === 'undefined') return 'is missing';
  const isUnknownField = type === 'strict_object' && expected === 'never';
  if (isUnknownField) return 'is not a field of this format; check its spelling';
  return message.slice(0, 300);
}

/** Refuses data so deep that a recursive reader would overflow the stack. */
export function checkNesting(data: unknown, url: string, depth = 0): void {
  if (typeof data !== 'object' || data === null) return;
  // One level that an author sees, such as a group of layers, is an array and an object.
  if (depth > 2 * LIMITS.nesting + 8) throw tooDeep(url);
  for (const child of Array.isArray(data) ? data : Object.values(data)) {
    if (typeof child === 'object') checkNesting(child, url, depth + 1);
  }
}
