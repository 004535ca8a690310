import { toZonekitError } from '../base/errors.ts';
import type { Problem } from '../content/decoder.ts';

/** An error as `check` reports it. `url` stands in where it names no file. */
export function problemOf(thrown: unknown, url: string): Problem {
  const { code, file = url, place, reason } = toZonekitError(thrown);
  return { severity: 'error', code, file, place, reason };
}
