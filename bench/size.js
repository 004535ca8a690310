// What a game's bundle gains, minified and gzipped, with the engine left out.
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const TARGET_KB = { baked: 35, tiled: 65 };

export async function size() {
  const measures = [];
  for (const [source, target] of Object.entries(TARGET_KB)) {
    const figures = { zonekit: await kilobytesWith(source), target };
    measures.push({ name: `kB: core, Pixi view and ${source}()`, figures, target: [1, 1] });
  }
  return { notes: ['The worker is included.'], baseline: 'the target', measures };
}

async function kilobytesWith(source) {
  const contents = `
    export { component, openWorld, seamless } from 'zonekit';
    export { pixiView } from 'zonekit/pixi';
    export { ${source} } from 'zonekit/${source}';`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['pixi.js'],
    write: false,
  });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000;
}
