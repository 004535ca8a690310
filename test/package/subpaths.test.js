import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { expect, inject, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { writeFiles } from '../support/folder.js';
import { run } from './install.js';

const game = inject('games').tarball;
const ENGINES = Object.keys(manifest.peerDependencies);
const ENGINE_OF = {
  'zonekit/pixi': 'pixi.js',
  'zonekit/phaser': 'phaser',
  'zonekit/three': 'three',
  'zonekit/planck': 'planck',
  'zonekit/rapier': '@dimforge/rapier3d-compat',
};
const SUBPATHS = Object.entries(manifest.exports)
  .filter(([, target]) => target.default)
  .map(([path]) => path.replace('.', 'zonekit'));

test.each(SUBPATHS.filter((subpath) => subpath !== 'zonekit/vite'))(
  '%s bundles for a browser, with no engine but its own',
  async (subpath) => {
    const { metafile } = await build({
      stdin: { contents: `export * from '${subpath}';`, resolveDir: game },
      bundle: true,
      format: 'esm',
      external: ENGINES,
      write: false,
      metafile: true,
    });
    const [{ imports, exports }] = Object.values(metafile.outputs);
    const engines = ENGINES.filter((name) => imports.some(({ path }) => path.startsWith(name)));
    expect(exports).not.toEqual([]);
    expect(engines.filter((engine) => engine !== ENGINE_OF[subpath])).toEqual([]);
  },
);

function typeErrorsIn(name, subpaths, options) {
  const folder = join(game, name);
  const compilerOptions = { strict: true, noEmit: true, types: [], ...options };
  const lines = subpaths.map((subpath, index) => `export * as part${index} from '${subpath}';`);
  writeFiles(folder, { 'tsconfig.json': { compilerOptions }, 'all.ts': lines.join('\n') });
  return run(folder, process.execPath, resolve('node_modules/typescript/bin/tsc'));
}

test.each(['bundler', 'nodenext'])('types resolve for every subpath under %s', async (mode) => {
  const module = mode === 'bundler' ? 'preserve' : 'nodenext';
  expect(await typeErrorsIn(mode, SUBPATHS, { module, skipLibCheck: true })).toBe('');
});

test('our own declarations pass under exactOptionalPropertyTypes, with no skipLibCheck', async () => {
  const own = SUBPATHS.filter((subpath) => !/pixi|phaser|three|planck|rapier|vite/.test(subpath));
  const options = { module: 'preserve', exactOptionalPropertyTypes: true };
  expect(await typeErrorsIn('exact', own, options)).toBe('');
});

test('publint finds nothing', async () => {
  const pkgDir = join(game, 'node_modules/zonekit');
  const { messages } = await publint({ pkgDir, pack: false });
  const installed = JSON.parse(readFileSync(join(pkgDir, 'package.json')));
  expect(messages.map((message) => formatMessage(message, installed))).toEqual([]);
});
