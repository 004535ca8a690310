export type ErrorCode =
  | 'missing-file'
  | 'network'
  | 'bad-file'
  | 'too-large'
  | 'unsupported'
  | 'needs-bake'
  | 'duplicate-id'
  | 'worker'
  | 'unsaveable'
  | 'bad-save'
  | 'newer-save'
  | 'save-conflict'
  | 'storage'
  | 'refused'
  | 'usage'
  | 'unexpected';

export interface ErrorDetails {
  readonly code: ErrorCode;
  /** The cause and, where there is one, the remedy. */
  readonly reason: string;
  /** The URL of the file at fault. */
  readonly file?: string | undefined;
  /** Where in the file, such as `line 12` or `layer "Ground"`. */
  readonly place?: string | undefined;
  /** Whether the same request may succeed later. */
  readonly transient?: boolean;
  /** How long the server has asked to be left alone. */
  readonly retryAfterMs?: number | undefined;
}

export class ZonekitError extends Error implements ErrorDetails {
  override readonly name = 'ZonekitError';
  readonly code: ErrorCode;
  readonly reason: string;
  readonly file: string | undefined;
  readonly place: string | undefined;
  readonly transient: boolean;
  readonly retryAfterMs: number | undefined;

  constructor(details: ErrorDetails, cause?: unknown) {
    const { code, reason, file, place, transient = false, retryAfterMs } = details;
    const where = [file && displayUrl(file), place].filter(Boolean).join(', ');
    super(where ? `${where}: ${reason}` : reason, cause === undefined ? undefined : { cause });
    this.code = code;
    this.reason = reason;
    this.file = file;
    this.place = place;
    this.transient = transient;
    this.retryAfterMs = retryAfterMs;
  }

  /** Plain data, since a subclass of Error loses its fields on the way out of a worker. */
  toJSON(): ErrorDetails {
    const { code, reason, file, place, transient, retryAfterMs } = this;
    return { code, reason, file, place, transient, retryAfterMs };
  }
}

export function badFile(file: string, reason: string, place?: string): ZonekitError {
  return new ZonekitError({ code: 'bad-file', file, reason, place });
}

export function usageError(reason: string): ZonekitError {
  return new ZonekitError({ code: 'usage', reason });
}

export function hasCode(thrown: unknown, code: ErrorCode): thrown is ZonekitError {
  return thrown instanceof ZonekitError && thrown.code === code;
}

/** Gives anything thrown a code, and the file that was being worked on. */
export function toZonekitError(thrown: unknown, file?: string): ZonekitError {
  if (thrown instanceof ZonekitError) return thrown;
  return new ZonekitError({ code: 'unexpected', file, reason: messageOf(thrown) }, thrown);
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** A `file:` URL as the path that the user knows, and any other URL as it is. */
export function displayUrl(url: string): string {
  if (url.startsWith('data:')) return 'an embedded file';
  if (!url.startsWith('file:')) return url;
  const { host, pathname } = new URL(url);
  return decodeURIComponent(host ? `//${host}${pathname}` : pathname).replace(/^\/([a-z]:)/i, '$1');
}

/** Checks that each named option is a number of 0 or more. */
export function checkAmounts(amounts: Readonly<Record<string, number>>): void {
  for (const [name, amount] of Object.entries(amounts)) {
    if (typeof amount === 'number' && amount >= 0) continue;
    throw usageError(`${name} must be a number of 0 or more, not ${amount}`);
  }
}

export function checkWhole(numbers: Readonly<Record<string, number>>, limit: number): void {
  for (const [name, value] of Object.entries(numbers)) {
    if (Number.isInteger(value) && value >= 0 && value < limit) continue;
    throw usageError(`${name} must be a whole number from 0 to ${limit - 1}, not ${value}`);
  }
}

/** Checks that each named option is text, or is left out. */
export function checkTexts(texts: Readonly<Record<string, string | undefined>>): void {
  for (const [name, text] of Object.entries(texts)) {
    if (text === undefined || typeof text === 'string') continue;
    throw usageError(`${name} must be text, not ${text}`);
  }
}

/** Checks that no option is misspelt. */
export function checkNames(options: object, names: readonly string[], owner: string): void {
  const stray = Object.keys(options).find((name) => !names.includes(name));
  if (stray === undefined) return;
  throw usageError(`${owner} has no option "${stray}"; it takes ${names.join(', ')}`);
}
