import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launchChromium } from '../../scripts/chromium.js';
import { openPage } from '../open-page.js';
import { serveWorlds } from './server.js';

/** Calls `use` with the server, the browser, and a function that opens `page.js` in a fresh page. */
export async function inBrowser({ sizes = [], files, flags }, use) {
  const entryPoints = [fileURLToPath(new URL('page.js', import.meta.url))];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
  const server = await serveWorlds(sizes, { ...files, 'page.js': outputFiles[0].text });
  const browser = await launchChromium(flags);

  async function enter() {
    const { page, call } = await openPage(browser, server.url, 'page.js');
    return { page, call, gpuObjects: await call('start') };
  }

  try {
    return await use({ server, browser, enter });
  } finally {
    await browser.close();
    server.close();
  }
}
