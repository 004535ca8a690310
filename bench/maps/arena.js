// One browser and one local server, in which each contestant gets a page of its own.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launchChromium } from '../../scripts/chromium.js';
import { openPage } from '../open-page.js';
import { workloadFiles } from './workload.js';

/** An entrant has a `name`, a `script` in page/, and any `options` for that. */
export async function openArena(entrants) {
  const files = workloadFiles();
  for (const { script } of entrants) files.set(script, await bundle(script));
  const server = createServer((request, response) => {
    const name = request.url.slice(1);
    if (name === '') response.setHeader('content-type', 'text/html').end('<!doctype html><body>');
    else response.writeHead(files.has(name) ? 200 : 404).end(files.get(name));
  });
  const browser = await launchChromium();
  await once(server.listen(0, '127.0.0.1'), 'listening');

  async function enter({ name, script, options }, setting) {
    const url = `http://127.0.0.1:${server.address().port}/`;
    const { page, call } = await openPage(browser, url, script);
    await call('start', { ...options, ...setting, name });
    return { name, page, call };
  }

  return {
    browser,
    /** Calls `use` with a fresh page for each contestant, on one of the workload's worlds. */
    async withContestants(setting, use) {
      const contestants = [];
      for (const contestant of entrants) contestants.push(await enter(contestant, setting));
      const result = await use(contestants);
      for (const { page } of contestants) await page.close();
      return result;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

async function bundle(script) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`page/${script}`, import.meta.url))],
    bundle: true,
    write: false,
  });
  return outputFiles[0].text;
}
