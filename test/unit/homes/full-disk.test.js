import { readdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { bake } from '../../../src/tools/bake/bake.ts';
import { folderWith, writeFiles } from '../../support/folder.js';
import { HOUSE_FILES, plan } from '../../support/plans.js';

vi.mock('node:fs/promises', { spy: true });

function contentsOf(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name));
  return paths.map((path, at) => [path, entries[at].isFile() && readFileSync(path, 'utf8')]);
}

test('a bake of plans that fills the disk leaves the earlier output as it was', async () => {
  const folder = folderWith(HOUSE_FILES);
  const [plans, out] = [join(folder, 'plans'), join(folder, 'out')];
  await bake(plans, out);
  const before = contentsOf(out);

  writeFiles(folder, { 'plans/a.json': plan('#V...U#') });
  const real = await vi.importActual('node:fs/promises');
  vi.mocked(writeFile)
    .mockImplementationOnce(real.writeFile)
    .mockRejectedValueOnce(new Error('no space left on device'));
  await expect(bake(plans, out)).rejects.toThrow('no space left');
  expect(contentsOf(out)).toEqual(before);
});
