// What a game's bundle gains, minified and gzipped, with the engine left out.
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const TARGET_KB = { baked: 35, tiled: 65 };

/** A file belongs to the first part whose pattern it matches. */
const PARTS = {
  'the worker': /worker-code/,
  'the view': /dist\/views/,
  entities: /\/entities\//,
  travel: /dist\/world\/(travel|levels)/,
  saves: /dist\/(saves|world\/saving)|valibot/,
  streaming: /dist\/streaming|rbush|quickselect/,
  content: /dist\/content/,
  'the rest of the world': /dist\/world/,
  'base, assets and platform': /./,
};

const kilobytesOf = (bytes) => gzipSync(bytes, { level: 9 }).length / 1000;

export async function size() {
  const notes = ['The worker is included.'];
  const measures = [];
  for (const [source, target] of Object.entries(TARGET_KB)) {
    const { code, files } = await bundleWith(source);
    const figures = { zonekit: kilobytesOf(code), target };
    measures.push({ name: `kB: core, Pixi view and ${source}()`, figures, target: [1, 1] });
    const parts = [...kilobytesByPart(code, files)].map(([part, kB]) => `${part} ${kB.toFixed(1)}`);
    notes.push(`With ${source}(): ${parts.join('; ')}.`);
  }
  return { notes, baseline: 'the target', measures };
}

/** `files` are in the order that the code has them. */
async function bundleWith(source) {
  const contents = `
    export { component, openWorld, seamless } from 'zonekit';
    export { pixiView } from 'zonekit/pixi';
    export { ${source} } from 'zonekit/${source}';`;
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['pixi.js'],
    write: false,
    metafile: true,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  return { code: outputFiles[0].contents, files: inputs };
}

/** Each file is charged what it adds to the gzipped code before it. */
function kilobytesByPart(code, files) {
  const byPart = new Map(Object.keys(PARTS).map((part) => [part, 0]));
  let end = 0;
  let before = 0;
  for (const [path, { bytesInOutput }] of Object.entries(files)) {
    const part = Object.keys(PARTS).find((name) => PARTS[name].test(path));
    end += bytesInOutput;
    const after = kilobytesOf(code.subarray(0, end));
    byPart.set(part, byPart.get(part) + after - before);
    before = after;
  }
  return byPart;
}
