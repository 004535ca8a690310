// The contract of the 2D views, for tiles and layers.
import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import {
  busyMap,
  COLORS,
  map,
  objectLayer,
  paintedWorld,
  TILESET,
  tileLayer,
} from '../support/painted-world.js';
import { shareThatDiffers } from '../support/pictures.js';
import { pixelAt } from '../support/png.js';
import { colorsIn, FLAT_ENGINES, gameOf } from '../support/views.js';

const { open } = useBrowser();

describe.each(FLAT_ENGINES)('%s', (engine) => {
  const gameIn = (files, options) => gameOf(open, engine, files, options);

  test.each([false, true])(
    'no background or neighbouring tile shows between tiles, chunks or zones (antialias: %s)',
    async (antialias) => {
      const blue = () => map(40, [tileLayer(40, () => 2)]);
      const files = paintedWorld({ columns: 2, rows: 2, mapAt: blue });
      const { look } = await gameIn(files, { app: { antialias } });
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

  // The second pair's sum is a half only to within rounding, which differs from tile to tile.
  test.each([
    [0.5, 0],
    [0.1, 0.4],
  ])('nor between tiles on half pixels (origin %f, offset %f)', async (origin, offset) => {
    const blue = () => map(40, [tileLayer(40, () => 2, { offsetx: offset, offsety: offset })]);
    const { look } = await gameIn(paintedWorld({ columns: 2, rows: 2, origin, mapAt: blue }));
    for (const zoom of [1, 1.5, 2.71, 8]) {
      for (const at of [500, 500.5, 630, 630.0625, 630 + 1 / 3]) {
        expect(colorsIn(await look(at, at, zoom))).toEqual([COLORS[2].join()]);
      }
    }
  });

  test('a zone on a half pixel is drawn from the next whole one, as Tiled rounds', async () => {
    const mapAt = () => map(40, [tileLayer(40, () => 4), objectLayer([{ gid: 4, x: 40, y: 40 }])]);
    const half = await (await gameIn(paintedWorld({ origin: 0.5, mapAt }))).look(0, 0);
    const whole = await (await gameIn(paintedWorld({ origin: 1, mapAt }))).look(0, 0);
    expect(shareThatDiffers(half, whole)).toBe(0);
  });

  test('GPU buffers follow what is in sight, not the size of the map, and are reused', async () => {
    const { page, look } = await gameIn(paintedWorld({ size: 512 }));
    const buffers = () => page.evaluate(() => gpu.Buffer);
    const atStart = await buffers();
    for (let at = 0; at < 7000; at += 250) await look(at, at);
    // At most four chunks are in sight, and four leave in the frame in which four come.
    expect((await buffers()) - atStart).toBeLessThanOrEqual(1 + 8);
  });

  test('animated tiles and tile objects follow game time', async () => {
    const animation = [1, 2].map((tileid) => ({ tileid, duration: 100 }));
    const object = { id: 1, gid: 1, x: 100, y: 116, width: 16, height: 16 };
    const mapAt = () =>
      map(40, [tileLayer(40, (column) => (column ? 0 : 1)), objectLayer([object])]);
    const tileset = { ...TILESET, tiles: [{ id: 0, animation }] };
    const { page, look } = await gameIn({ ...paintedWorld({ mapAt }), 'art/land.tsj': tileset });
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
    const object = { id: 1, gid: 3, x: 160, y: 48, width: 16, height: 16 };
    const layers = [marker, objectLayer([object], { parallaxx: 0.5 })];
    const { look } = await gameIn(paintedWorld({ mapAt: () => map(40, layers) }));
    const picture = await look(100, 0);
    const left = 160 + (100 + 160) * 0.5 - 100;
    for (const y of [5, 40]) {
      expect([left - 1, left].map((x) => pixelAt(picture, x, y))).toEqual([
        [0, 0, 0, 0],
        COLORS[3],
      ]);
    }
  });

  test('an image that repeats with parallax runs on across the borders of zones', async () => {
    const repeats = { repeatx: true, repeaty: true, parallaxx: 0.25, parallaxy: 0.75 };
    const sky = { type: 'imagelayer', name: 'Sky', image: '../art/land.png', ...repeats };
    const pictureOf = async (side, size) => {
      const mapAt = () => map(size, [sky]);
      const { look } = await gameIn(paintedWorld({ columns: side, rows: side, size, mapAt }));
      return look(160, 222);
    };
    expect(shareThatDiffers(await pictureOf(2, 19), await pictureOf(1, 38))).toBe(0);
  });

  test('a layer that the game clears keeps the world’s own, and cannot be destroyed', async () => {
    const chest = { id: 1, gid: 3, x: 16, y: 16, width: 16, height: 16 };
    const mapAt = () => map(40, [tileLayer(40, () => 1), objectLayer([chest])]);
    const { page, look } = await gameIn(paintedWorld({ mapAt }));
    await look(0, 0);
    await page.evaluate(() => {
      for (const layer of [game.view.layer('Ground'), game.view.layer('Things')]) {
        engine.addTo(layer, Object.assign(engine.whiteBox(game.app), { x: 0, y: 16 }));
        engine.clear(layer);
      }
    });
    await expect(page.evaluate(() => game.view.layer('Things').destroy())).rejects.toThrow(
      'the layer "Things" belongs to the view',
    );
    const picture = await look(0, 0);
    expect([8, 24].map((x) => pixelAt(picture, x, 8))).toEqual([COLORS[1], COLORS[3]]);
  });

  test('a small isometric map is drawn over a large one, wherever it lies on it', async () => {
    const sizes = [2, 12];
    const mapAt = (at) =>
      map(sizes[at], [tileLayer(sizes[at], () => 1 + at)], { orientation: 'isometric' });
    const files = paintedWorld({ columns: 2, mapAt });
    const [small, large] = files['land.world'].maps;
    Object.assign(small, { x: 80, y: 16, width: 32, height: 32 });
    Object.assign(large, { x: 0, y: 0, width: 192, height: 192 });
    const { look } = await gameIn(files);
    expect(pixelAt(await look(0, 0), 96, 32)).toEqual(COLORS[1]);
  });

  test('the tall tiles of a long infinite isometric map cover a small map behind its far end', async () => {
    const tall = { ...TILESET, firstgid: 1, tilewidth: 16, tileheight: 16 };
    const tilesets = [{ ...tall, image: '../art/land.png' }];
    const filled = (width, height, gid) => {
      const chunks = [{ x: 0, y: 0, width, height, data: Array(width * height).fill(gid) }];
      const layer = { type: 'tilelayer', name: 'Ground', width, height, chunks };
      return map(4, [layer], { orientation: 'isometric', tileheight: 8, infinite: true, tilesets });
    };
    const mapAt = (at) => (at === 0 ? filled(2, 30, 1) : filled(2, 2, 2));
    const files = paintedWorld({ columns: 2, mapAt });
    // The small map has the long one's columns -2 and -1, and its rows 26 and 27.
    const [long, small] = files['land.world'].maps;
    Object.assign(long, { x: 0, y: 0, width: 0, height: 0 });
    Object.assign(small, { x: -28 * 8, y: 24 * 4, width: 0, height: 0 });
    const { look } = await gameIn(files);
    const picture = await look(-300, 0);
    // The long map's cell (0, 26) has its picture from (-184, 96), over the small one's (1, 0).
    expect(pixelAt(picture, 300 - 182, 98)).toEqual(COLORS[1]);
    expect(pixelAt(picture, 300 - 194, 92)).toEqual(COLORS[2]);
  });

  test.each(['slice', 'toReversed'])(
    'a game can destroy the root from its leaves up (%s), and dispose of the world later',
    async (copy) => {
      const { page, look } = await gameIn(paintedWorld({ mapAt: busyMap }));
      await look(320, 460);
      const left = await page.evaluate((copy) => {
        const errors = [];
        const destroyTree = (node) => {
          for (const child of (node.children ?? node.list ?? [])[copy]()) destroyTree(child);
          node.destroy();
        };
        game.world.on('error', (error) => errors.push(error.message));
        engine.aim(game.app, game.view, { x: 0, y: 0, width: 320, height: 180 }, 1);
        destroyTree(game.view.root);
        engine.draw(game.app);
        game.world.dispose();
        engine.draw(game.app);
        return { errors, objects: engine.objectsIn(game.app) };
      }, copy);
      expect(left).toEqual({ errors: [], objects: 0 });
    },
  );

  test('an empty layer refuses to be destroyed, and the world is still drawn', async () => {
    const { page, look } = await gameIn(paintedWorld({}));
    const destroying = page.evaluate(() => game.view.layer('Ground').destroy());
    await expect(destroying).rejects.toThrow('the layer "Ground" belongs to the view');
    expect(pixelAt(await look(0, 0), 8, 8)).toEqual(COLORS[1]);
  });

  test('a game’s object can lie between two named layers', async () => {
    const roof = tileLayer(40, (column) => (column === 0 ? 3 : 0), { name: 'Roof' });
    const mapAt = () => map(40, [tileLayer(40, () => 1), roof]);
    const { page, look } = await gameIn(paintedWorld({ mapAt }));
    await page.evaluate(() => {
      const box = Object.assign(engine.whiteBox(game.app), { x: 8, y: 16 });
      engine.addTo(game.view.layer('Ground'), box);
    });
    const picture = await look(0, 0);
    const white = [255, 255, 255, 255];
    expect([12, 20, 28].map((x) => pixelAt(picture, x, 8))).toEqual([COLORS[3], white, COLORS[1]]);
  });
});
