import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { bake } from '../../src/tools/bake/bake.ts';
import { check } from '../../src/tools/check/check.ts';
import { render } from '../../src/tools/render/render.ts';
import { decodeDataUrl, useBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';
import { shareThatDiffers } from '../support/pictures.js';
import { jumpTo, startPlay, viewerSettled } from '../support/play.js';
import { corridor, rat } from '../support/rooms.js';

const { open, visit } = useBrowser();

test('a rooms file with no art is drawn alike by the view, baked or not, and opens in play', async () => {
  const json = corridor({ hall: [{ ...rat(), color: '#c03020' }], den: [] });
  const folder = folderWith({ 'rooms.json': json });
  const file = join(folder, 'rooms.json');
  await bake(file, join(folder, 'out'));
  const expected = await render(file, { zone: 'hall' });
  const ratAt = 4 * (24 * expected.width + 56);
  expect([...expected.data.subarray(ratAt, ratAt + 4)]).toEqual([0xc0, 0x30, 0x20, 0xff]);
  const { page } = await open(folder);
  for (const url of ['rooms.json', 'out/']) {
    const actual = decodeDataUrl(await page.evaluate((url) => drawZone(url), url));
    expect(shareThatDiffers(actual, expected)).toBe(0);
  }

  const viewer = await visit(await startPlay(file), { viewport: { width: 640, height: 360 } });
  await viewerSettled(viewer);
  await jumpTo(viewer, 'den');
  expect(await viewer.evaluate(() => zonekit.world.zones.get('den').state)).toBe('attached');
});

test('the dungeon example has no problems', async () => {
  const { zones, problems } = await check('examples/dungeon/public/configs/rooms.json');
  expect([zones.length, problems]).toEqual([5, []]);
});

test('the guardroom keeps the hero in until its slimes are dead, and they stay dead', async () => {
  const server = await createServer({ root: 'examples/dungeon', logLevel: 'error' });
  onTestFinished(() => server.close());
  await server.listen();
  const page = await visit('about:blank', { viewport: { width: 320, height: 240 } });
  page.setDefaultTimeout(0);
  await page.goto(server.resolvedUrls.local[0]);
  await page.waitForFunction(() => window.game);
  const status = page.getByRole('status');

  async function walkUntil(key, text) {
    await page.keyboard.down(key);
    await status.getByText(text).waitFor();
    await page.keyboard.up(key);
  }

  await walkUntil('ArrowRight', 'Locked until the room is cleared');
  expect(await page.evaluate(() => game.player.zone.id)).toBe('guardroom');

  // The slimes come to the hero, and the door that he stands in opens at the last blow.
  while (!(await page.evaluate(() => game.crypt.isCleared('guardroom')))) {
    await page.keyboard.press('Space', { delay: 100 });
  }
  await status.getByText('Crossing').waitFor();

  await walkUntil('ArrowLeft', 'Guardroom');
  const left = () => [game.world.query([], { type: 'Slime' }).length, game.crypt.isCompleted];
  expect(await page.evaluate(left)).toEqual([0, false]);
});
