// Type-checks and compiles src/ to dist/, then bundles what has to be one file: workers and viewers.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { build } from 'esbuild';
import { minifySync } from 'vite';
import { noticesFor } from './notices.js';

const TARGET = 'es2022';

const bundled = [];

async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'iife',
    target: TARGET,
    write: false,
    metafile: true,
    ...options,
  });
  bundled.push(...Object.keys(metafile.inputs));
  return outputFiles[0].text;
}

/** A worker is a string in a game's bundle, which the game's own minifier cannot shorten. */
async function bundleWorker(entry) {
  const options = { compress: { target: TARGET } };
  const { code, errors } = minifySync('worker.js', await bundle(entry), options);
  if (errors.length > 0) throw new Error(`${entry}: ${errors[0].message}`);
  return code;
}

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
chmodSync('dist/cli/main.js', 0o755);

mkdirSync('dist/workers');
for (const source of readdirSync('src/sources')) {
  const entry = `src/sources/${source}/worker.ts`;
  if (!existsSync(entry)) continue;
  const code = await bundleWorker(entry);
  writeFileSync(`dist/workers/${source}.js`, code);
  writeFileSync(
    `dist/sources/${source}/worker-code.js`,
    `export default ${JSON.stringify(code)};\n`,
  );
}

// Each viewer brings its own engine, so that `zonekit play` works where none is installed.
const flat = await bundle('dist/viewer/flat/main.js');
// three finds its decoders in ../libs, which from the viewer's page is /libs.
const deep = await bundle('dist/viewer/deep/main.js', {
  define: { 'import.meta.url': 'location.href' },
});
rmSync('dist/viewer', { recursive: true });
const { DECODER_FILES } = await import('../dist/tools/play/page.js');
for (const file of DECODER_FILES)
  cpSync(`node_modules/three/examples/jsm${file}`, `dist/viewer${file}`);
writeFileSync('dist/viewer/flat.js', flat);
writeFileSync('dist/viewer/deep.js', deep);
writeFileSync('dist/NOTICES.txt', noticesFor(bundled));
