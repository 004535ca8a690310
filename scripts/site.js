// Builds the game and the other examples into site/, which plays from any sub-path of a static host.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { GAME, listPage, OTHERS, viteOptionsOf } from './examples.js';

function buildInto(folder, name) {
  // An engine alone is past the size at which Vite warns.
  const options = { outDir: resolve(folder), emptyOutDir: true, chunkSizeWarningLimit: Infinity };
  return build({ ...viteOptionsOf(name), base: './', logLevel: 'warn', build: options });
}

await buildInto('site', GAME);
for (const name of OTHERS) await buildInto(`site/examples/${name}`, name);
writeFileSync('site/examples/index.html', listPage());
console.log('Wrote site/');
