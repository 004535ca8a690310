import { readdir, realpath } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { resolvePath } from '../base/files.ts';
import { isModel } from '../sources/gltf/world-file.ts';
import { isFolder } from './formats.ts';

/** The URLs of the models in a folder and under it, in an order that is the same on every disk. */
export async function modelsIn(root: string): Promise<string[]> {
  const rootUrl = pathToFileURL(join(root, sep)).href;
  const urlOf = (path: string) => resolvePath(rootUrl, path);
  const realOf = async (path: string) => join(await realpath(join(root, path)), sep);
  const realRoot = await realOf('');
  // By their real paths, so that a loop of links ends.
  const folders = new Map([[realRoot, '']]);
  const models: string[] = [];
  for (const folder of folders.values()) {
    const names = await readdir(join(root, folder));
    for (const name of names.filter((each) => !each.startsWith('.')).sort()) {
      const path = join(folder, name);
      if (isFolder(urlOf(path))) {
        const real = await realOf(path);
        if (!folders.has(real) && !realRoot.startsWith(real)) folders.set(real, path);
      } else if (isModel(urlOf(path))) {
        models.push(path);
      }
    }
  }
  return models.sort(new Intl.Collator('en', { numeric: true }).compare).map(urlOf);
}
