import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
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

test('whichever rename fails, the list names only files that are there, and a new bake mends all', async () => {
  const folder = folderWith(HOUSE_FILES);
  const [plans, earlier, clean] = ['plans', 'earlier', 'clean'].map((name) => join(folder, name));
  await bake(plans, earlier);
  rmSync(join(plans, 'c.json'));
  renameSync(join(plans, 'a.json'), join(plans, 'A.json'));
  renameSync(join(plans, 'templates/left.json'), join(plans, 'templates/west.json'));
  vi.mocked(rename).mockClear();
  await bake(plans, clean);
  const renames = vi.mocked(rename).mock.calls.length;
  const real = await vi.importActual('node:fs/promises');
  const listIn = (out) => JSON.parse(readFileSync(join(out, '_list.json'), 'utf8'));
  const namesIn = (out) => readdirSync(out, { recursive: true }).sort();

  for (let failing = 0; failing < renames; failing++) {
    const out = join(folder, `out${failing}`);
    cpSync(earlier, out, { recursive: true });
    for (let made = 0; made < failing; made++)
      vi.mocked(rename).mockImplementationOnce(real.rename);
    vi.mocked(rename).mockRejectedValueOnce(new Error('the file is locked'));
    await expect(bake(plans, out)).rejects.toThrow('locked');
    const list = listIn(out);
    const listed = [...list.plans, ...list.templates.map((name) => `templates/${name}`)];
    expect(listed.filter((name) => !existsSync(join(out, name)))).toEqual([]);
    expect(list.plans).toContain('b.json');

    await bake(plans, out);
    expect([namesIn(out), listIn(out)]).toEqual([namesIn(clean), listIn(clean)]);
  }
});
