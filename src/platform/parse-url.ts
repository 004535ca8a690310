import { usageError } from '../base/errors.ts';

export function isOnDrive(path: string): boolean {
  return /^[a-z]:[\\/]/i.test(path);
}

/** The absolute form of a URL that a user gave. A `%` that begins no escape is a letter. */
export function parseUrl(location: string | URL, base?: string): string {
  if (isOnDrive(`${location}`))
    throw usageError(`"${location}" is a path on a disk; serve the file, and give its URL`);
  const escaped = `${location}`.replace(/%(?![\da-f]{2})/gi, '%25');
  try {
    return new URL(escaped, base).href;
  } catch {
    throw usageError(`"${location}" is not a valid URL`);
  }
}
