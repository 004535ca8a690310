import { usageError } from '../base/errors.ts';

/** The absolute form of a URL that a user gave. A `%` that begins no escape is a letter. */
export function parseUrl(location: string | URL, base?: string): string {
  const escaped = `${location}`.replace(/%(?![\da-f]{2})/gi, '%25');
  try {
    return new URL(escaped, base).href;
  } catch {
    throw usageError(`"${location}" is not a valid URL`);
  }
}
