// The contract of every view, in 2D and 3D. What only 2D has is in drawing, entities and same-pixels.
import { describe, expect, test } from 'vitest';
import { decodeDataUrl, useBrowser } from '../support/browser.js';
import { pixelAt } from '../support/png.js';
import { colorsIn, ENGINES, gameOf } from '../support/views.js';

const { open } = useBrowser();

describe.each(ENGINES)('$engine', ({ engine, url, filesOf }) => {
  const gameIn = (grid, options) => gameOf(open, engine, filesOf(grid), { url, ...options });

  test('a zone at x = 1,000,000 draws as it does at 0', async () => {
    const pictures = [];
    for (const origin of [0, 1_000_000]) {
      const { look } = await gameIn({ columns: 2, rows: 2, origin });
      pictures.push(await look(origin + 560.3, origin + 570.7, 1.5));
    }
    expect(colorsIn(pictures[0]).length).toBeGreaterThan(200);
    expect(pictures[1].data.equals(pictures[0].data)).toBe(true);
  });

  test('the stats give the time of the view’s last frame', async () => {
    const { page, look } = await gameIn({});
    await look(0, 0);
    const [, second, third] = await page.evaluate(() => {
      let ticks = 0;
      performance.now = () => ++ticks;
      return [0, 1, 2].map(() => {
        game.world.update(16);
        engine.draw(game.app);
        return game.world.stats.drawMs;
      });
    });
    expect(second).toBeGreaterThan(0);
    expect(third).toBe(second);
  });

  test('everything comes back after the WebGL context is lost and restored', async () => {
    const { page, look } = await gameIn({ columns: 9 });
    const before = await look(500, 460);
    await page.evaluate(async () => {
      const { canvas } = game.app;
      const event = (name) => new Promise((resolve) => canvas.addEventListener(name, resolve));
      const gl = canvas.getContext('webgl2') ?? canvas.getContext('webgl');
      const context = gl.getExtension('WEBGL_lose_context');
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

  test('a zone is drawn while it is attached, and not while it is only loaded', async () => {
    const { page, look } = await gameIn({ columns: 2 });
    async function acrossTheBorder() {
      const [state, url] = await page.evaluate(async () => {
        game.world.update(10_000);
        await game.world.settled();
        return [[...game.world.zones.values()][1].state, game.peek(600, 100)];
      });
      return [state, ...[39, 40].map((x) => pixelAt(decodeDataUrl(url), x, 90)[3])];
    }
    await look(0, 100);
    expect(await acrossTheBorder()).toEqual(['loaded', 255, 0]);
    await look(600, 100);
    expect(await acrossTheBorder()).toEqual(['attached', 255, 255]);
    await look(0, 100);
    expect(await acrossTheBorder()).toEqual(['loaded', 255, 0]);
  });

  test('zones that load and unload leave no GPU object behind', async () => {
    const { page } = await gameIn({ columns: 12 }, { cacheBytes: 0 });
    const [first, last] = await page.evaluate(async () => {
      const counts = [];
      for (let round = 0; round < 4; round++) {
        for (const column of [0, 9]) {
          await game.look(500 + column * 640, 460);
          game.world.update(10_000);
          await game.look(500 + column * 640, 460);
        }
        counts.push({ ...gpu });
      }
      return [counts[1], counts[3]];
    });
    expect(last).toEqual(first);
  });

  test('dispose() stops the worker and gives back every GPU object', async () => {
    const { page } = await gameIn({ columns: 3 });
    const [first, second, objects] = await page.evaluate(async (url) => {
      const { app } = game;
      const counts = [];
      // The first round also makes what the engine keeps for itself, such as its sprite batch.
      for (const start of [() => game, () => startGame(url, { app })]) {
        const { look, world } = await start();
        await look(500, 460);
        world.dispose();
        engine.draw(app);
        counts.push({ ...gpu });
      }
      return [...counts, engine.objectsIn(app)];
    }, url);
    expect(second).toEqual(first);
    expect(objects).toBe(0);
    await expect.poll(() => page.workers().length).toBe(0);
  });

  test('a world can be disposed after its engine', async () => {
    const { page, look } = await gameIn({});
    await look(500, 460);
    const errors = await page.evaluate(() => {
      const errors = [];
      game.world.on('error', (error) => errors.push(error.stack));
      engine.destroyApp(game.app);
      game.world.dispose();
      return errors;
    });
    expect(errors).toEqual([]);
  });
});
