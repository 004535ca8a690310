import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { corpus, corpusTable } from '../support/corpus.js';
import { expectToMatchPicture } from '../support/pictures.js';
import { jumpTo, startPlay, viewerSettled } from '../support/play.js';

const { visit } = useBrowser();
const AFTERZHEV = 'afterzhev/assets/map/';

async function viewerOf(world) {
  const viewport = { width: 960, height: 540 };
  const page = await visit(await startPlay(join(corpus, world)), { viewport });
  await viewerSettled(page);
  return page;
}

test.each([
  [`${AFTERZHEV}world.world`, 77],
  ['sourceoftales/maps/outside.world', 2],
])(
  'the viewer crosses %s from end to end, with every zone on screen there',
  async (world, size) => {
    const page = await viewerOf(world);
    const crossing = await page.evaluate(async () => {
      const { app, camera, world } = zonekit;
      const zones = [...world.zones.values()];
      const [observer] = world.observers;
      const seen = new Set();
      let gaps = 0;
      const stops = zones.flatMap(({ bounds: { x, y, width, height } }) => [
        { x, y },
        { x: x + width, y: y + height },
      ]);
      for (const stop of stops) {
        Object.assign(camera, stop);
        await new Promise((resolve) => app.ticker.addOnce(resolve));
        await world.settled();
        if (!world.isReady(observer)) gaps++;
        for (const zone of zones) if (zone.state === 'attached') seen.add(zone);
      }
      return { seen: seen.size, gaps, errors: zones.flatMap((zone) => zone.error?.message ?? []) };
    });
    expect(crossing).toEqual({ seen: size, gaps: 0, errors: [] });
  },
);

test('the viewer shows afterzhev’s maps, among their neighbours, as Tiled draws them', async () => {
  const page = await viewerOf(`${AFTERZHEV}world.world`);
  await page.keyboard.press('i');
  const rows = corpusTable('PICTURES.tsv').filter((row) => row.entry.startsWith(AFTERZHEV));
  expect(rows).toHaveLength(6);
  for (const row of rows) {
    const id = row.entry.slice(AFTERZHEV.length, -'.tmx'.length);
    await jumpTo(page, id);
    const { width, height } = await page.evaluate((id) => zonekit.world.zones.get(id).bounds, id);
    const clip = { x: (960 - width) / 2, y: (540 - height) / 2, width, height };
    await expectToMatchPicture(PNG.sync.read(await page.screenshot({ clip })), row);
  }
});
