import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { expectToSaveAfterDamage } from '../support/damaged-save.js';
import { folderWith } from '../support/folder.js';
import { paintedWorld } from '../support/painted-world.js';

const { open, visit } = useBrowser();

test('the gathering example: work goes on out of sight, shows in the panel, and is saved', async () => {
  const config = { root: 'examples/gathering', logLevel: 'error', build: { outDir: folderWith() } };
  await build(config);
  const server = await preview({ ...config, base: '/games/camp/', preview: { port: 0 } });
  onTestFinished(() => server.close());
  const page = await visit(server.resolvedUrls.local[0], { viewport: { width: 480, height: 320 } });
  const panel = page.getByRole('region', { name: 'stock' });
  const wood = async () => Number(await panel.locator('dd').first().textContent());
  const stumps = () =>
    [...game.world.zones.values()]
      .flatMap(({ entities }) => [...entities])
      .filter(({ animation }) => animation?.name === 'tree_stump').length;
  await panel.getByRole('cell', { name: '2 wood' }).first().waitFor();

  await page.click('#away');
  await page.getByText('The camp is unloaded.').waitFor();
  await page.evaluate(() => game.work.advance(120_000));
  await expect.poll(wood).toBeGreaterThan(60);
  await page.click('#hire');
  await expect.poll(() => panel.getByRole('row').count()).toBe(4);
  await page.click('#away');
  await expect.poll(() => page.evaluate(stumps)).toBeGreaterThan(5);

  await page.reload();
  await expect.poll(() => panel.getByRole('row').count()).toBe(4);
  expect(await wood()).toBeGreaterThan(50);

  await page.setViewportSize({ width: 400, height: 300 });
  await expect.poll(() => page.evaluate(() => [...game.world.observers][0].width)).toBe(200);
  await expectToSaveAfterDamage(page, 'zonekit-gathering');
});

test('the panel goes with its world, and its timer too', async () => {
  const { page } = await open(folderWith(paintedWorld({})));
  await page.clock.install();
  await page.evaluate(async () => {
    const work = zonekit.gathering();
    const { world } = await startGame('land.world', { plugins: [work] });
    zonekit.stockPanel(work);
    Object.assign(window, { world, work });
  });
  const panel = page.getByRole('region', { name: 'stock' });
  expect(await panel.count()).toBe(1);
  await page.evaluate(() => {
    world.dispose();
    window.reads = 0;
    work.stock = () => reads++;
  });
  await page.clock.runFor(1000);
  expect([await panel.count(), await page.evaluate(() => reads)]).toEqual([0, 0]);
});
