import { messageOf, usageError } from '../base/errors.ts';

/** Words an error of the operating system's for the user. Any other is given back as it is. */
export function fromSystemError(error: unknown, what: string): unknown {
  const isOfTheSystem = error instanceof Error && 'syscall' in error;
  return isOfTheSystem ? usageError(`${what} (${messageOf(error)})`) : error;
}
