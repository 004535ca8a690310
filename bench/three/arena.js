import { basename } from 'node:path';
import { build } from 'esbuild';
import { launchChromium } from '../../scripts/chromium.js';
import { openPage } from '../open-page.js';
import { serve } from '../serve.js';
import { workloadFiles } from './workload.js';

const SCRIPTS = { zonekit: 'zonekit.js', GLTFLoader: 'gltf-loader.js' };

export async function openArena() {
  const files = await workloadFiles();
  const entryPoints = Object.values(SCRIPTS).map((script) => `bench/three/page/${script}`);
  const { outputFiles } = await build({ entryPoints, outdir: 'page', bundle: true, write: false });
  for (const { path, text } of outputFiles) files.set(basename(path), text);
  const server = await serve((name) => files.get(name));
  const browser = await launchChromium();

  async function enter(name, setting) {
    const { page, call } = await openPage(browser, server.url, SCRIPTS[name]);
    await call('start', { ...setting, name });
    return { name, page, call };
  }

  /** Calls `use` with a fresh page for each contestant. */
  async function withContestants(setting, use) {
    const contestants = await Promise.all(Object.keys(SCRIPTS).map((name) => enter(name, setting)));
    return use(contestants).finally(() => Promise.all(contestants.map(({ page }) => page.close())));
  }

  return { browser, withContestants, close: () => browser.close().finally(() => server.close()) };
}
