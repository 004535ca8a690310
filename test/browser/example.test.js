import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { expectToSaveAfterDamage } from '../support/damaged-save.js';
import { folderWith } from '../support/folder.js';
import { runExample } from '../support/run-example.js';

const { visit } = useBrowser();

const WINDOW = { width: 640, height: 360 };
const CELL = 16;
const ZONE = 24 * CELL;

async function play(address) {
  const page = await visit('about:blank', { viewport: WINDOW });
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  // The test's own limit is the only one.
  page.setDefaultTimeout(0);
  await page.goto(address);
  await page.waitForFunction(() => window.game);
  return { page, errors };
}

const heroOf = (page) => page.evaluate(() => ({ x: game.player.x, y: game.player.y }));

const residentOf = (page) =>
  page.evaluate(() => {
    const zones = [...game.world.zones.values()];
    return zones.filter((zone) => zone.state !== 'unloaded').map((zone) => zone.id);
  });

/** Holds a key for long enough, in game time, to walk a dozen cells. */
async function push(page, key) {
  await page.keyboard.down(key);
  const until = await page.evaluate(() => game.world.timeMs + 2000);
  await page.waitForFunction((timeMs) => game.world.timeMs > timeMs, until);
  await page.keyboard.up(key);
}

test('the island streams as the hero walks across it', async () => {
  const address = await runExample('example', 'island');
  expect(new URL(address).hostname).toBe('localhost');
  const { page, errors } = await play(address);
  const spawn = await heroOf(page);
  const before = await residentOf(page);
  expect(before).toContain('maps/start');

  await page.keyboard.down('ArrowRight');
  await expect.poll(async () => (await heroOf(page)).x).toBeGreaterThan(spawn.x + 3 * ZONE);
  await expect.poll(() => residentOf(page)).not.toContain('maps/start');
  await page.keyboard.up('ArrowRight');

  const here = await page.evaluate(() => game.world.zonesAt(game.player)[0].id);
  const after = await residentOf(page);
  expect(before).not.toContain(here);
  expect(after).toContain(here);
  expect(after.length).toBeLessThan(40);
  await page.getByText(/^\d+ of 100 in memory$/).waitFor();
  expect(errors).toEqual([]);
});

test('built, it plays from a sub-path, a chest stays open, and water stops the hero', async () => {
  const config = { root: 'examples/island', logLevel: 'error', build: { outDir: folderWith() } };
  await build(config);
  const server = await preview({ ...config, base: '/games/island/', preview: { port: 0 } });
  onTestFinished(() => server.close());
  const { page, errors } = await play(server.resolvedUrls.local[0]);
  const spawn = await heroOf(page);

  // A chest stands three cells north of the spawn.
  await push(page, 'KeyW');
  expect(Math.floor((await heroOf(page)).y / CELL)).toBe(Math.floor(spawn.y / CELL) - 2);

  const stoodAt = await heroOf(page);
  await page.reload();
  await page.waitForFunction(() => window.game);
  expect(await heroOf(page)).toEqual(stoodAt);
  const openChests = () =>
    game.world.query(game.Lid).filter((chest) => chest.get(game.Lid).open).length;
  expect(await page.evaluate(openChests)).toBe(1);

  await page.mouse.move(WINDOW.width / 2, WINDOW.height - 100);
  await page.mouse.down();
  await expect.poll(async () => (await heroOf(page)).y).toBeGreaterThan(spawn.y);
  await page.mouse.up();

  await page.evaluate((point) => void game.player.moveTo(point.x, point.y), spawn);
  await push(page, 'ArrowLeft');
  const { x, y } = await heroOf(page);
  const isSea = (point) => Boolean(game.world.zonesAt(point)[0].tileAt(point.x, point.y, 'sea'));
  expect(await page.evaluate(isSea, { x, y })).toBe(false);
  expect(await page.evaluate(isSea, { x: x - CELL, y })).toBe(true);

  await page.setViewportSize({ width: 400, height: 300 });
  const sight = () => [...game.world.observers].map(({ width, height }) => [width, height]);
  await expect.poll(() => page.evaluate(sight)).toEqual([[400, 300]]);
  expect(errors).toEqual([]);
  await expectToSaveAfterDamage(page, 'island');
});
