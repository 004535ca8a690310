import { build } from 'esbuild';
import { findChromium } from '../../scripts/chromium.js';

/** Bundles the test page from the built package, as a user's bundler would. */
export default async function setUp({ provide }) {
  findChromium();
  const { outputFiles } = await build({
    entryPoints: ['test/support/page.js'],
    bundle: true,
    write: false,
  });
  provide('pageScript', outputFiles[0].text);
}
