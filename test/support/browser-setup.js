import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { findChromium } from '../../scripts/chromium.js';

const ENGINES = 'test/support/engines';

/** Bundles each engine's test page from the built package, as a user's bundler would. */
export default async function setUp({ provide }) {
  findChromium();
  const { outputFiles } = await build({
    entryPoints: readdirSync(ENGINES).map((file) => `${ENGINES}/${file}`),
    outdir: ENGINES,
    bundle: true,
    // Phaser is seven parts comments, and every test's page has to read it.
    minifyWhitespace: true,
    legalComments: 'none',
    write: false,
  });
  const scripts = outputFiles.map(({ path, text }) => [basename(path, '.js'), text]);
  provide('pageScripts', Object.fromEntries(scripts));
}
