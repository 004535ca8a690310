import { relativePath } from '../../base/files.ts';
import { missingFile } from '../../platform/missing-file.ts';
import { diskSpeller } from '../disk-speller.ts';
import type { Findings } from './findings.ts';

/**
 * Compares each path with the folders' listings, so that a wrong letter case is found on disks that
 * ignore it. Comes last: a missing file that no zone has failed over is only a warning.
 */
export async function checkSpelling(findings: Findings): Promise<void> {
  const onDisk = diskSpeller();
  for (const { url, holder, place } of findings.references) {
    if (!url.startsWith('file:')) continue;
    const found = await onDisk(url);
    if (!found) {
      findings.failure(missingFile(url), url, 'warning');
      continue;
    }
    // Paths from the holder, so that a misspelt folder is blamed only on the file that names it.
    const written = relativePath(holder, url).replace(/\/$/, '');
    const real = relativePath((await onDisk(holder)) ?? holder, found);
    if (written === real || written === '') continue;
    const reason = `"${written}" is spelt "${real}" on disk, so a web server will not find it; correct the path`;
    findings.problem({ severity: 'warning', code: 'wrong-case', file: holder, place, reason });
  }
}
