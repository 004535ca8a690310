import { renameSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { play } from '../../dist/tools/play/server.js';
import { bake } from '../../src/tools/bake/bake.ts';
import { useBrowser } from '../support/browser.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { COLORS, map, paintedWorld, tileLayer } from '../support/painted-world.js';
import { jumpTo, startPlay, viewerSettled } from '../support/play.js';
import { pixelAt, png } from '../support/png.js';

const { visit } = useBrowser();
const flat = (gid) => map(40, [tileLayer(40, () => gid)]);

async function viewerOf(folder, world = 'land.world') {
  const viewport = { width: 900, height: 400 };
  const page = await visit(await startPlay(join(folder, world)), { viewport });
  await viewerSettled(page);
  const middle = async () => pixelAt(PNG.sync.read(await page.screenshot()), 450, 200);
  return { page, middle };
}

describe('the server', () => {
  function statusOf(address, path, headers) {
    const { hostname, port } = new URL(address);
    return new Promise((resolve, reject) => {
      get({ hostname, port, path, headers }, (response) => {
        resolve(response.resume().statusCode);
      }).on('error', reject);
    });
  }

  test('listens on the loopback address, and refuses a request made under another name', async () => {
    const address = await startPlay(join(folderWith(paintedWorld({})), 'land.world'));
    expect(new URL(address).hostname).toBe('127.0.0.1');
    expect(await statusOf(address, '/')).toBe(200);
    for (const host of ['game.test', '127.0.0.1.game.test']) {
      expect(await statusOf(address, '/', { host })).toBe(403);
    }
  });

  test('serves only the files that the world refers to', async () => {
    const properties = [{ name: 'notes', type: 'file', value: '../notes.txt' }];
    const mapAt = () => ({ ...flat(1), properties });
    const folder = folderWith({
      ...paintedWorld({ mapAt }),
      'notes.txt': 'mine',
      'art/other.png': 'x',
    });
    const address = await startPlay(join(folder, 'land.world'));
    const status = (path) => statusOf(address, `/files${folder}/${path}`);
    for (const path of ['land.world', 'maps/0_0.tmj', 'art/land.tsj', 'art/land.png']) {
      expect(await status(path)).toBe(200);
    }
    for (const path of [
      'notes.txt',
      'art/other.png',
      'maps/../notes.txt',
      'maps/%2e%2e/notes.txt',
      'maps/',
      '%',
    ]) {
      expect(await status(path)).toBe(404);
    }
  });
});

describe('the viewer', () => {
  test('pans by keys and by dragging, zooms, and jumps to a zone', async () => {
    const mapAt = (column) => flat(column === 8 ? 3 : 1);
    const { page, middle } = await viewerOf(folderWith(paintedWorld({ columns: 9, mapAt })));
    const camera = () => page.evaluate(() => ({ ...zonekit.camera }));
    await page.mouse.move(300, 300);
    await page.mouse.down();
    await page.mouse.move(200, 280);
    await page.mouse.up();
    expect(await camera()).toMatchObject({ x: 420, y: 340 });
    await page.keyboard.down('ArrowRight');
    await page.waitForFunction(() => zonekit.camera.x > 500);
    await page.keyboard.up('ArrowRight');
    await page.mouse.wheel(0, -400);
    await expect.poll(camera).toMatchObject({ zoom: 2 });
    await jumpTo(page, 'maps/8_0');
    expect(await middle()).toEqual(COLORS[3]);

    const goTo = (hash) => page.evaluate((hash) => location.assign(hash), hash);
    await goTo('#x=5&y=6&zoom=1&space=main');
    await expect.poll(camera).toMatchObject({ x: 5, y: 6 });
    await goTo('#x=5&y=6&zoom=1&space=gone');
    await expect.poll(camera).toMatchObject({ x: 320, y: 320, space: 'main' });

    // As when the browser zooms to 200%.
    await page.evaluate(() => {
      window.devicePixelRatio = 2;
    });
    await page.setViewportSize({ width: 450, height: 200 });
    const widths = () => page.locator('body > canvas').evaluate((it) => [it.clientWidth, it.width]);
    await expect.poll(widths).toEqual([450, 900]);
  });

  test('shows zones, memory with its holders, and failures, all as text', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const files = paintedWorld({});
    files['land.world'].maps.push({ fileName: `${markup}.tmj`, x: 640, y: 0, width: 9, height: 9 });
    const { page } = await viewerOf(folderWith(files));
    const panel = page.getByRole('region', { name: 'zonekit inspector' });
    await panel.getByText('1 of 2 in memory').waitFor();
    await panel
      .getByRole('listitem')
      .filter({ hasText: 'land.png' })
      .getByText('held by maps/0_0')
      .waitFor();
    await panel.getByText(markup, { exact: true }).waitFor();
    await page.getByLabel('Jump to zone').focus();
    expect(await page.locator('img').count()).toBe(0);

    await page.keyboard.press('i');
    await panel.getByText('Load queue').click();
    await page.keyboard.press('i');
    expect(await panel.isHidden(), 'by I, after a click in it').toBe(true);
    await page.keyboard.press('Control+Shift+I');
    expect(await panel.isHidden(), 'after the browser’s own shortcut').toBe(true);
    await page.getByRole('button', { name: 'Inspector' }).click();
    expect(await panel.isVisible(), 'by the button, as on a touch screen').toBe(true);
  });

  test('reloads a zone in place when its map or its image is saved', async () => {
    const folder = folderWith(paintedWorld({ columns: 2 }));
    const { page, middle } = await viewerOf(folder);
    await page.evaluate(() => {
      window.reloaded = [];
      zonekit.world.on('loaded', (zone) => reloaded.push(zone.id));
    });
    // As Tiled saves: to a copy, which then takes the file's place.
    writeFiles(folder, { 'maps/copy': flat(2) });
    renameSync(join(folder, 'maps/copy'), join(folder, 'maps/0_0.tmj'));
    await expect.poll(middle).toEqual(COLORS[2]);
    expect(await page.evaluate(() => reloaded)).toEqual(['maps/0_0']);

    writeFiles(folder, { 'art/land.png': png(64, 16, () => [9, 9, 9]) });
    await expect.poll(middle).toEqual([9, 9, 9, 255]);
  });

  test('shows why a saved map is broken, and recovers at the next save', async () => {
    const folder = folderWith(paintedWorld({}));
    const { page, middle } = await viewerOf(folder);
    writeFiles(folder, { 'maps/0_0.tmj': '{"width": ' });
    await page.getByText(/0_0\.tmj.*not valid JSON/).waitFor();
    writeFiles(folder, { 'maps/0_0.tmj': flat(3) });
    await expect.poll(middle).toEqual(COLORS[3]);
  });

  test('reloads when the server is started again on its port', async () => {
    const world = join(folderWith(paintedWorld({})), 'land.world');
    const first = await play(world, 0);
    onTestFinished(first.close);
    const page = await visit(first.address, { viewport: { width: 300, height: 200 } });
    await viewerSettled(page);
    first.close();
    const folder = folderWith(paintedWorld({ columns: 2 }));
    const second = await play(join(folder, 'land.world'), Number(new URL(first.address).port));
    onTestFinished(second.close);
    await page.waitForFunction(() => window.zonekit?.world.zones.size === 2);
  });

  test('opens a world of patterns, and finds a map that is added to its folder', async () => {
    const { 'art/land.png': sheet, 'art/land.tsj': tileset } = paintedWorld({});
    const pattern = { regexp: '(\\d+)_(\\d+)\\.tmj', multiplierX: 640, multiplierY: 640 };
    const folder = folderWith({
      'art/land.png': sheet,
      'art/land.tsj': tileset,
      'my maps #1/0_0.tmj': flat(2),
      'my maps #1/été.world': { patterns: [pattern] },
    });
    const { page, middle } = await viewerOf(folder, 'my maps #1/été.world');
    expect(await middle()).toEqual(COLORS[2]);
    writeFiles(folder, { 'my maps #1/1_0.tmj': flat(2) });
    expect(
      await (await page.waitForFunction(() => window.zonekit?.world.zones.has('1_0'))).jsonValue(),
    ).toBe(true);
  });

  test('opens a baked world by its folder', async () => {
    const folder = folderWith(paintedWorld({ mapAt: () => flat(3) }));
    await bake(join(folder, 'land.world'), join(folder, 'out'));
    expect(await (await viewerOf(folder, 'out')).middle()).toEqual(COLORS[3]);
  });
});
