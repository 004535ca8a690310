import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, inject, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from './server.js';

/** Games are served from a sub-path, so that a path that is wrongly absolute fails. */
const BASE = '/games/one/';
const PAGE = '<!doctype html><link rel="icon" href="data:,"><body><script src="/page.js"></script>';

/** Starts one browser for the calling test file. */
export function useBrowser() {
  let browser;
  let shared;
  let hosts = 0;
  beforeAll(async () => {
    // Drawing each test's window with a software GPU would take longer than most tests.
    browser = await launchChromium(['--disable-gpu-compositing']);
  });
  afterAll(() => browser?.close());

  /** A page at any address, in a window of its own. */
  async function visit(url, options) {
    const context = await browser.newContext(options);
    onTestFinished(() => context.close());
    return openTab(context, url);
  }

  /** A window costs as much as most tests do, so they share one. A host each keeps their storage apart. */
  async function sharedWindow() {
    if (shared) return shared;
    shared = await browser.newContext();
    // The window would close with its last tab.
    await shared.newPage();
    return shared;
  }

  /** An engine's test page, beside the files of a folder. `intercept` returns true for what it answers. */
  async function open(folder, { engine = 'pixi', intercept, headers = {} } = {}) {
    const requests = [];
    const origin = await serve(async (request, response) => {
      if (request.url === '/page.js') return response.end(inject('pageScripts')[engine]);
      const path = decodeURIComponent(request.url.slice(BASE.length));
      if (request.url === BASE) {
        const type = { 'content-type': 'text/html; charset=utf-8' };
        return response.writeHead(200, { ...type, ...headers }).end(PAGE);
      }
      requests.push(path);
      if (intercept?.(path, response, request)) return;
      const file = await readFile(join(folder, path)).catch(() => undefined);
      response.writeHead(file && request.url.startsWith(BASE) ? 200 : 404).end(file);
    });
    const base = origin.replace('127.0.0.1', `game-${++hosts}.localhost`) + BASE;
    return { page: await openTab(await sharedWindow(), base), requests, base };
  }

  return { visit, open };
}

/** An uncaught error in it, or in a tab that the test opens later, fails the test. */
async function openTab(context, url) {
  const earlier = context.pages();
  const errors = [];
  const onError = (error) => errors.push(error.error());
  context.on('weberror', onError);
  onTestFinished(async () => {
    for (const page of context.pages()) if (!earlier.includes(page)) await page.close();
    context.off('weberror', onError);
    if (errors.length > 0) throw errors[0];
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export function decodeDataUrl(url) {
  return PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
}
