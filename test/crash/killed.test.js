import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { build } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openSaves } from '../../src/slots/node.ts';
import { folderWith } from '../support/folder.js';
import { paintedWorld } from '../support/painted-world.js';

const ZONES = 4;

/** As one file, since finding and reading the modules would take most of each short life. */
async function bundleSaver() {
  const outfile = join(folderWith(), 'saver.mjs');
  // Some dependencies are CommonJS, and ask for Node's modules by `require`.
  const js = 'const require = process.getBuiltinModule;';
  const entryPoints = ['test/support/endless-saver.js'];
  await build({
    entryPoints,
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: { js },
  });
  return outfile;
}

/** Returns the last count that the process had called saved. */
async function saveUntilKilled(saver, folder, afterMs) {
  const stdio = ['ignore', 'pipe', 'inherit'];
  const child = spawn(process.execPath, [saver, folder], { stdio });
  const closed = once(child, 'close');
  let output = '';
  child.stdout.on('data', (text) => {
    output += text;
  });
  await Promise.race([once(child.stdout, 'data'), closed]);
  await setTimeout(afterMs);
  child.kill('SIGKILL');
  expect(await closed).toEqual([null, 'SIGKILL']);
  return Number(output.trim().split('\n').at(-1));
}

test('a process killed at 200 random moments while saving always leaves a whole save', async () => {
  const folder = folderWith(paintedWorld({ columns: ZONES, size: 2 }));
  const saver = await bundleSaver();
  for (const afterMs of fc.sample(fc.noBias(fc.nat(30)), { seed: 9, numRuns: 200 })) {
    const promised = await saveUntilKilled(saver, folder, afterMs);
    const { snapshot, error } = await (await openSaves(join(folder, 'saves'))).load('one');
    const { count } = snapshot.world.data;
    expect(error).toBeUndefined();
    expect([promised, promised + 1]).toContain(count);
    // Each zone has the last count that fell to it: no part is from another save.
    const inZones = Object.values(snapshot.zones).map(
      ({ entities }) => Object.values(entities)[0].components['zone.data'].set.count,
    );
    const lastCounts = Array.from({ length: Math.min(ZONES, count) }, (_, back) => count - back);
    expect(inZones.sort((a, b) => b - a)).toEqual(lastCounts);
  }
}, 300_000);
