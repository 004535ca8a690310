import { expect, test } from 'vitest';
import { decodeDataUrl, useBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';
import {
  COLORS,
  map,
  objectLayer,
  paintedWorld,
  TILESET,
  tileLayer,
} from '../support/painted-world.js';
import { pixelAt } from '../support/png.js';

const { open } = useBrowser();

async function gameOf(files, options) {
  const opened = await open(folderWith(files));
  await opened.page.evaluate(async (options) => {
    window.game = await startGame('land.world', options);
  }, options);
  const look = async (...where) =>
    decodeDataUrl(await opened.page.evaluate((where) => game.look(...where), where));
  return { ...opened, look };
}

function colorsIn({ data }) {
  const colors = new Set();
  for (let at = 0; at < data.length; at += 4) colors.add(data.subarray(at, at + 4).join());
  return [...colors];
}

const busyMap = () =>
  map(40, [
    tileLayer(40, (column, row) => 1 + ((column * 7 + row * 3) % 4)),
    objectLayer([{ id: 1, gid: 4, x: 600, y: 620, width: 32, height: 32 }]),
  ]);

test.each([false, true])(
  'no background or neighbouring tile shows between tiles, chunks or zones (antialias: %s)',
  async (antialias) => {
    const blue = () => map(40, [tileLayer(40, () => 2)]);
    const files = paintedWorld({ columns: 2, rows: 2, mapAt: blue });
    const { look } = await gameOf(files, { app: { antialias } });
    for (const zoom of [1.5, 1, 0.37, 2.71]) {
      // The screen takes in a chunk's corner at 512 and four zones' at 640.
      for (const [x, y] of [
        [0.5, 0.5],
        [500.5, 500.5],
        [600.5, 600.25],
        [600 + 1 / 3, 611.1],
      ]) {
        if (zoom < 1 && x > 1) continue;
        expect(colorsIn(await look(x, y, zoom))).toEqual([COLORS[2].join()]);
      }
    }
  },
);

test('a zone at x = 1,000,000 draws as it does at 0', async () => {
  const pictures = [];
  for (const origin of [0, 1_000_000]) {
    const { look } = await gameOf(paintedWorld({ columns: 2, rows: 2, origin, mapAt: busyMap }));
    pictures.push(await look(origin + 560.3, origin + 570.7, 1.5));
  }
  expect(colorsIn(pictures[0]).length).toBeGreaterThan(200);
  expect(pictures[1].data.equals(pictures[0].data)).toBe(true);
});

test('everything comes back after the WebGL context is lost and restored', async () => {
  const files = paintedWorld({ columns: 9, mapAt: busyMap });
  const { page, look } = await gameOf(files);
  const before = await look(500, 460);
  await page.evaluate(async () => {
    const { canvas, renderer } = game.app;
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, resolve));
    const context = renderer.gl.getExtension('WEBGL_lose_context');
    context.loseContext();
    await event('webglcontextlost');
    // The game goes on meanwhile, into zones that load while there is no context.
    await game.look(500 + 6 * 640, 460);
    await new Promise((resolve) => setTimeout(resolve));
    context.restoreContext();
    await event('webglcontextrestored');
  });
  expect((await look(500 + 6 * 640, 460)).data.equals(before.data)).toBe(true);
  expect((await look(500, 460)).data.equals(before.data)).toBe(true);
  expect(colorsIn(before).length).toBeGreaterThan(200);
});

test('GPU buffers follow what is in sight, not the size of the map, and are reused', async () => {
  const { page, look } = await gameOf(paintedWorld({ size: 512 }));
  const buffers = () => page.evaluate(() => gpu.Buffer);
  const atStart = await buffers();
  for (let at = 0; at < 7000; at += 250) await look(at, at);
  // At most four chunks are in sight, and four leave in the frame in which four come.
  expect((await buffers()) - atStart).toBeLessThanOrEqual(1 + 8);
});

test('dispose() stops the worker and gives back every GPU object', async () => {
  const { page } = await open(folderWith(paintedWorld({ columns: 3, mapAt: busyMap })));
  const [first, second, stageChildren] = await page.evaluate(async () => {
    const app = await createApp();
    const counts = [];
    // The first round also makes what Pixi keeps for itself, such as its sprite batch.
    for (let round = 0; round < 2; round++) {
      const game = await startGame('land.world', { app });
      await game.look(500, 460);
      game.world.dispose();
      app.render();
      counts.push({ ...gpu });
    }
    return [...counts, app.stage.children.length];
  });
  expect(second).toEqual(first);
  expect(stageChildren).toBe(0);
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a world can be disposed after its application', async () => {
  const { page, look } = await gameOf(paintedWorld({ mapAt: busyMap }));
  await look(500, 460);
  const errors = await page.evaluate(() => {
    const errors = [];
    game.world.on('error', (error) => errors.push(error.stack));
    game.app.destroy(true, { children: true });
    game.world.dispose();
    return errors;
  });
  expect(errors).toEqual([]);
});

test('a zone that is loaded and not attached is not drawn', async () => {
  const { page, look } = await gameOf(paintedWorld({ columns: 2 }));
  await look(0, 0);
  const url = await page.evaluate(() => {
    game.view.root.x = -600;
    return game.picture();
  });
  expect(pixelAt(decodeDataUrl(url), 39, 0)).toEqual(COLORS[1]);
  expect(pixelAt(decodeDataUrl(url), 40, 0)).toEqual([0, 0, 0, 0]);
});

test('animated tiles and tile objects follow game time', async () => {
  const animation = [1, 2].map((tileid) => ({ tileid, duration: 100 }));
  const object = { id: 1, gid: 1, x: 100, y: 116, width: 16, height: 16 };
  const mapAt = () => map(40, [tileLayer(40, (column) => (column ? 0 : 1)), objectLayer([object])]);
  const tileset = { ...TILESET, tiles: [{ id: 0, animation }] };
  const { page, look } = await gameOf({ ...paintedWorld({ mapAt }), 'art/land.tsj': tileset });
  for (const gid of [2, 3, 2]) {
    const picture = await look(0, 0);
    expect([pixelAt(picture, 5, 5), pixelAt(picture, 105, 105)]).toEqual([
      COLORS[gid],
      COLORS[gid],
    ]);
    await page.evaluate(() => game.world.update(100));
  }
});

test('a layer with parallax moves by its factor, about the middle of the screen', async () => {
  const marker = tileLayer(40, (column, row) => (column === 10 && row === 0 ? 3 : 0), {
    parallaxx: 0.5,
  });
  const { look } = await gameOf(paintedWorld({ mapAt: () => map(40, [marker]) }));
  const picture = await look(100, 0);
  const left = 160 + (100 + 160) * 0.5 - 100;
  expect([left - 1, left].map((x) => pixelAt(picture, x, 5))).toEqual([[0, 0, 0, 0], COLORS[3]]);
});

test('a game’s object can lie between two named layers', async () => {
  const roof = tileLayer(40, (column) => (column === 0 ? 3 : 0), { name: 'Roof' });
  const mapAt = () => map(40, [tileLayer(40, () => 1), roof]);
  const { page, look } = await gameOf(paintedWorld({ mapAt }));
  await page.evaluate(() => {
    game.view.layer('Ground').addChild(new PIXI.Graphics().rect(0, 0, 32, 16).fill(0xffffff));
  });
  const picture = await look(0, 0);
  const white = [255, 255, 255, 255];
  expect([8, 24, 40].map((x) => pixelAt(picture, x, 8))).toEqual([COLORS[3], white, COLORS[1]]);
});

test('the root can be faded, filtered and made a render group', async () => {
  const { page, look } = await gameOf(paintedWorld({ columns: 2, mapAt: busyMap }));
  const plain = await look(500, 300);
  await page.evaluate(() => {
    game.view.root.isRenderGroup = true;
    game.view.root.filters = [new PIXI.AlphaFilter({ alpha: 1 })];
  });
  expect((await look(500, 300)).data.equals(plain.data)).toBe(true);
  await page.evaluate(() => {
    game.view.root.alpha = 0.2;
  });
  expect(pixelAt(await look(500, 300), 5, 5)[3]).toBe(51);
});
