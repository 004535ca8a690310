import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

const STAGING_NAME = /^\.baking-(\d+)-\w{6}$/;

/**
 * Makes the folder in `output` where a bake's files gather. A bake that is killed leaves its own
 * behind, to be shipped with the world, so those of processes that have ended are removed.
 */
export async function makeStaging(output: string): Promise<string> {
  for (const name of await readdir(output)) {
    const processId = STAGING_NAME.exec(name)?.[1];
    if (processId && hasEnded(Number(processId)))
      await rm(join(output, name), { recursive: true, force: true });
  }
  return mkdtemp(join(output, `.baking-${process.pid}-`));
}

function hasEnded(processId: number): boolean {
  try {
    // Signal 0 sends nothing, and only asks whether the process is there.
    process.kill(processId, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
