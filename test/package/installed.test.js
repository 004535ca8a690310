// What a new user does with the package, from the manual's own text.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { writeFiles } from '../support/folder.js';
import { serve } from '../support/server.js';
import { snippetsIn } from '../support/snippets.js';
import { run } from './install.js';

const ISLAND = 'examples/island/public';
const PAGE = '<!doctype html><body><script type="module" src="main.js"></script>';
const TYPES = { html: 'text/html', js: 'text/javascript' };
const FIRST_PROGRAM = snippetsIn('README.md').find(({ language }) => language === 'ts').code;
const browser = useBrowser();

/** A folder in a game that has zonekit installed, with the island in it. */
function projectIn(game, islandAt, files) {
  const folder = mkdtempSync(join(game, 'project-'));
  cpSync(ISLAND, join(folder, islandAt), { recursive: true });
  writeFiles(folder, { 'package.json': { type: 'module' }, ...files });
  const bin = (name) => join(game, 'node_modules/.bin', name);
  return {
    folder,
    npx: (name, ...args) => run(folder, bin(name), ...args),
    /** Starts a server, and returns the address that it prints. */
    async start(name, ...args) {
      const child = spawn(bin(name), args, {
        cwd: folder,
        env: { PATH: process.env.PATH, NO_COLOR: '1' },
      });
      onTestFinished(() => child.kill() && once(child, 'exit'));
      let printed = '';
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (text) => (printed += text));
      await expect.poll(() => printed).toMatch(/http:\/\/\S+\//);
      return /http:\/\/\S+\//.exec(printed)[0];
    },
  };
}

/** A static host, with the folder under a sub-path. */
async function host(folder) {
  const origin = await serve(async ({ url }, response) => {
    const path = /^\/games\/one\/(.*)/.exec(url)?.[1].replace(/^$/, 'index.html');
    const file = path && (await readFile(join(folder, path)).catch(() => undefined));
    const type = TYPES[path?.split('.').at(-1)] ?? 'application/octet-stream';
    response.writeHead(file ? 200 : 404, { 'content-type': type }).end(file);
  });
  return `${origin}/games/one/`;
}

async function expectTheSea(page) {
  const bluePixels = async () => {
    const { data } = PNG.sync.read(await page.screenshot());
    return data.filter((blue, index) => index % 4 === 2 && blue > data[index - 2] + 80).length;
  };
  await expect.poll(bluePixels).toBeGreaterThan(20_000);
}

describe.each(Object.entries(inject('games')))('installed from %s', (_, game) => {
  const files = { 'index.html': PAGE, 'main.js': FIRST_PROGRAM };
  const show = async (url) =>
    expectTheSea(await browser.visit(url, { viewport: { width: 640, height: 300 } }));

  test('the first program runs under Vite’s dev server', async () => {
    await show(await projectIn(game, 'public/maps', files).start('vite', '--port', '0'));
  });

  test('the first program runs as Vite builds it', async () => {
    const { npx, folder } = projectIn(game, 'public/maps', files);
    await npx('vite', 'build', '--base', './');
    await show(await host(join(folder, 'dist')));
  });

  test('the first program runs as esbuild bundles it', async () => {
    const { npx, folder } = projectIn(game, 'www/maps', { ...files, 'www/index.html': PAGE });
    await npx('esbuild', 'main.js', '--bundle', '--format=esm', '--outdir=www');
    await show(await host(join(folder, 'www')));
  });

  test('the server example runs in Node', async () => {
    const main = readFileSync('examples/server/main.js', 'utf8');
    const { folder } = projectIn(game, 'island/public', { 'server/main.js': main });
    const printed = await run(folder, process.execPath, 'server/main.js');
    expect(printed).toMatch(/3 players, [1-7]\d of 100 zones in memory/);
    expect(printed).toContain('0 players, 0 of 100 zones in memory');
  });

  test('every command works', async () => {
    const { npx, start, folder } = projectIn(game, 'maps', {});
    const world = 'maps/island.world';
    expect(await npx('zonekit', '--version')).toMatch(/^\d+\.\d+\.\d+/);
    expect(JSON.parse(await npx('zonekit', 'check', world, '--json')).zones).toHaveLength(100);
    await npx('zonekit', 'bake', world, '-o', 'baked');
    await npx('zonekit', 'render', 'baked', '--zone', 'maps/start', '-o', 'start.png');
    expect(PNG.sync.read(readFileSync(join(folder, 'start.png'))).width).toBe(384);
    cpSync('test/fixtures/compressed/meshopt.glb', join(folder, 'models/hall.glb'));
    await npx('zonekit', 'index', 'models');
    expect(JSON.parse(readFileSync(join(folder, 'models/world.json'))).zones).toHaveLength(1);
    await show(await start('zonekit', 'play', world));
  });
});

describe('the tutorial', () => {
  const named = snippetsIn('docs/tutorial.md').filter(({ file }) => file);
  const files = Object.fromEntries(named.map(({ file, code }) => [file, code]));
  const project = () => projectIn(inject('games').git, 'island', files);
  const CHEST = 'maps/start#11';
  const started = (page) => page.waitForFunction(() => window.player);

  async function expectAChestToStayOpen(page) {
    const isOpen = () => page.evaluate((id) => world.entity(id)?.get(Lid).open, CHEST);
    await started(page);
    expect(await isOpen()).toBe(false);
    await page.keyboard.down('ArrowUp');
    await expect.poll(isOpen).toBe(true);
    await page.keyboard.up('ArrowUp');
    // Out of reach, or the chest would only be opened again.
    await page.evaluate(() => player.moveTo(player.x, player.y + 200));
    await page.reload();
    await started(page);
    await expect.poll(isOpen).toBe(true);
  }

  test('keeps a chest open in development, and reloads a saved map in place', async () => {
    const { start, folder } = project();
    const page = await browser.visit(await start('vite', '--port', '0'));
    await expectAChestToStayOpen(page);
    await page.evaluate(() => Object.assign(window, { isSamePage: true }));
    const map = join(folder, 'island/maps/start.tmx');
    writeFileSync(
      map,
      readFileSync(map, 'utf8').replace('<object id="11"', '<object id="11" name="Renamed"'),
    );
    await expect.poll(() => page.evaluate((id) => world.entity(id)?.name, CHEST)).toBe('Renamed');
    expect(await page.evaluate((id) => isSamePage && world.entity(id).get(Lid).open, CHEST)).toBe(
      true,
    );
    const other = await page.request.get(
      new URL(`@zonekit${folder}/package.json`, page.url()).href,
    );
    expect(other.status()).toBe(404);
  });

  test('runs in a page from the game’s own server, and reloads a saved map there', async () => {
    const { start, folder } = project();
    const main = new URL('main.ts', await start('vite', '--port', '0'));
    const origin = await serve((request, response) => {
      if (request.url !== '/') return response.writeHead(404).end();
      response.writeHead(200, { 'content-type': TYPES.html }).end(PAGE.replace('main.js', main));
    });
    const page = await browser.visit(origin);
    await started(page);
    const map = join(folder, 'island/maps/start.tmx');
    writeFileSync(
      map,
      readFileSync(map, 'utf8').replace('<object id="11"', '<object id="11" name="Renamed"'),
    );
    await expect.poll(() => page.evaluate((id) => world.entity(id)?.name, CHEST)).toBe('Renamed');
  });

  test('starts at the start after a first run that failed, and was autosaved', async () => {
    const { start, folder } = project();
    const map = join(folder, 'island/maps/start.tmx');
    rmSync(map);
    const page = await browser.visit('about:blank');
    await page.addInitScript(() =>
      addEventListener('unhandledrejection', (event) => {
        event.preventDefault();
        window.hasFailed = true;
      }),
    );
    await page.goto(await start('vite', '--port', '0'));
    await page.waitForFunction(() => window.hasFailed);
    cpSync(join(ISLAND, 'maps/start.tmx'), map);
    await page.reload();
    await started(page);
    expect(await page.evaluate(() => player.zone.id)).toBe('maps/start');
  });

  test('keeps a chest open in its build, which is baked', async () => {
    const { npx, folder } = project();
    await npx('vite', 'build');
    const shipped = readdirSync(join(folder, 'dist'), { recursive: true });
    expect(shipped.filter((name) => /\.(tmx|tsx|world)$/.test(name))).toEqual([]);
    await expectAChestToStayOpen(await browser.visit(await host(join(folder, 'dist'))));
  });
});
