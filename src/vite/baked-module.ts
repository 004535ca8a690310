import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { INDEX_NAME } from '../sources/baked/baked-index.ts';
import { bake } from '../tools/bake/bake.ts';
import { hashedName, MANIFEST_NAME } from '../tools/bake/output.ts';
import { sourceModule } from './modules.ts';

interface Bundler {
  emitFile(file: { type: 'asset'; fileName: string; source: Uint8Array }): string;
}

/** Bakes a world into the build. Its index is named by its content too, so all of it can be cached for ever. */
export async function bakedModule(
  url: string,
  assetsDir: string,
  bundler: Bundler,
): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'zonekit-'));
  const emit = (name: string, source: Uint8Array) =>
    bundler.emitFile({ type: 'asset', fileName: posix.join(assetsDir, 'worlds', name), source });
  try {
    await bake(url, folder);
    for (const name of await readdir(folder)) {
      if (name !== INDEX_NAME && name !== MANIFEST_NAME)
        emit(name, await readFile(join(folder, name)));
    }
    const index = await readFile(join(folder, INDEX_NAME));
    const reference = emit(hashedName(index, 'json'), index);
    return sourceModule('baked', `import.meta.ROLLUP_FILE_URL_${reference}`);
  } finally {
    await rm(folder, { recursive: true });
  }
}
