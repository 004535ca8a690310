import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFiles } from '../test/support/folder.js';

/** Runs `work` with the path of a temporary folder that holds `files`. */
export async function withFolder(files, work) {
  const folder = mkdtempSync(join(tmpdir(), 'zonekit-bench-'));
  try {
    writeFiles(folder, files);
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
