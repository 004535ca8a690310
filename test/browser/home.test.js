import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { expectToSaveAfterDamage } from '../support/damaged-save.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { kitchen, plan } from '../support/plans.js';
import { startPlay, viewerSettled } from '../support/play.js';

const { visit } = useBrowser();

test('the home example: in by the door, up the stairs, and a lamp below stays lit', async () => {
  const config = { root: 'examples/home', logLevel: 'error', build: { outDir: folderWith() } };
  await build(config);
  const server = await preview({ ...config, base: '/games/home/', preview: { port: 0 } });
  onTestFinished(() => server.close());
  const page = await visit(server.resolvedUrls.local[0], { viewport: { width: 400, height: 260 } });
  const shown = (text) => page.getByText(text, { exact: true }).waitFor();
  const litLamps = () =>
    game.world.query(game.Light, { paused: true }).filter((lamp) => lamp.get(game.Light).on).length;
  const hold = async (key, until) => {
    await page.keyboard.down(key);
    await until();
    await page.keyboard.up(key);
  };
  const plansOf = () => page.evaluate(() => game.house.floors.map(({ file }) => file));
  await page.waitForFunction(() => window.game);

  await hold('ArrowUp', () => shown('Floor 1 of 3'));
  // The hall's middle row has a lamp at one end and the stairs at the other.
  await page.evaluate(() => void game.camera.player.moveTo(60, 120));
  await hold('ArrowLeft', () => page.waitForFunction(litLamps));
  await page.evaluate(() => void game.camera.player.moveTo(250, 120));
  await hold('ArrowRight', () => shown('Floor 2 of 3'));
  await page.keyboard.press('Control+x');
  await page.keyboard.press('B');
  await shown('Floor 2 of 4');
  const before = await plansOf();

  await page.reload();
  await shown('Floor 2 of 4');
  expect(await plansOf()).toEqual(before);
  expect(await page.evaluate(() => game.house.floors[0].state)).toBe('loaded');
  expect(await page.evaluate(litLamps)).toBeGreaterThan(0);
  await page.keyboard.press('x');
  await shown('Floor 1 of 3');
  await expectToSaveAfterDamage(page, 'home');
});

test('play lists a folder of plans for the browser, and sees one that is dropped in', async () => {
  const folder = folderWith({ 'a.json': plan(), 'templates/k.json': kitchen() });
  const page = await visit(await startPlay(folder));
  await viewerSettled(page);
  expect(await page.evaluate(() => zonekit.world.zones.get('a').state)).toBe('attached');
  writeFiles(folder, { 'b.json': plan() });
  await page.waitForFunction(() => window.zonekit?.world.zones.has('b'));
});
