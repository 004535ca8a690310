// Type-checks and compiles src/ to dist/, then bundles what has to be one file: workers and the viewer.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    write: false,
  });
  return outputFiles[0].text;
}

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
chmodSync('dist/cli/main.js', 0o755);

mkdirSync('dist/workers');
for (const source of readdirSync('src/sources')) {
  const entry = `src/sources/${source}/worker.ts`;
  if (!existsSync(entry)) continue;
  const code = await bundle(entry);
  writeFileSync(`dist/workers/${source}.js`, code);
  writeFileSync(
    `dist/sources/${source}/worker-code.js`,
    `export default ${JSON.stringify(code)};\n`,
  );
}

// The viewer brings its own PixiJS, so that `zonekit play` works where no engine is installed.
const viewer = await bundle('dist/viewer/main.js');
rmSync('dist/viewer', { recursive: true });
writeFileSync('dist/viewer.js', viewer);
