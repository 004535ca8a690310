import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';

const { visit } = useBrowser();

test('in the Phaser example a chest stops the hero, opens, and stays open over a restart', async () => {
  const config = {
    root: 'examples/phaser',
    logLevel: 'error',
    build: { outDir: folderWith(), minify: false },
  };
  await build(config);
  const server = await preview({ ...config, preview: { port: 0 } });
  onTestFinished(() => server.close());
  const page = await visit(server.resolvedUrls.local[0], { viewport: { width: 640, height: 360 } });
  const state = () =>
    page.evaluate(() => {
      if (!window.game) return undefined;
      const open = game.world.query(game.Lid).filter((chest) => chest.get(game.Lid).open);
      return open.map((chest) => Math.round(game.player.y - chest.y));
    });
  await expect.poll(state).toEqual([]);

  // A chest stands three cells north of the spawn, and the hero's body is 4 pixels deep.
  await page.keyboard.down('ArrowUp');
  await expect.poll(state).toEqual([4]);
  await page.keyboard.up('ArrowUp');
  await page.evaluate(() => delete window.game);
  await page.keyboard.down('r');
  await expect.poll(state).toEqual([4]);
});
