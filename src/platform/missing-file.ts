import { ZonekitError } from '../base/errors.ts';

/** A drive letter or a scheme, which `resolvePath` has taken for the name of a folder. */
const ABSOLUTE_PATH = /\/[a-z]+%3A\//i;

/** Editors on Windows write an absolute path for a file on another drive. That is then the cause. */
export function missingFile(
  url: string,
  usualReason = 'the file is missing; restore it or correct the path to it',
): ZonekitError {
  const reason = ABSOLUTE_PATH.test(url)
    ? 'the path is absolute; put the file with the game’s others, and give a relative path'
    : usualReason;
  return new ZonekitError({ code: 'missing-file', file: url, reason });
}
