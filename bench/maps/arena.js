// One browser and one local server, in which each contestant gets a page of its own.

import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launchChromium } from '../../scripts/chromium.js';
import { openPage } from '../open-page.js';
import { serve } from '../serve.js';
import { workloadFiles } from './workload.js';

/** An entrant has a `name`, a `script` in page/, and any `options` for that. */
export async function openArena(entrants, files = workloadFiles()) {
  for (const { script } of entrants) files.set(script, await bundle(script));
  const server = await serve((name) => files.get(name));
  const browser = await launchChromium();

  async function enter({ name, script, options }, setting) {
    const { page, call } = await openPage(browser, server.url, script);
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
