import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';

const { visit } = useBrowser();

test('the walk example: through the galleries, past a gem, and up the stairs', async () => {
  const config = { root: 'examples/walk', logLevel: 'error', build: { outDir: folderWith() } };
  await build(config);
  const server = await preview({ ...config, base: '/games/walk/', preview: { port: 0 } });
  onTestFinished(() => server.close());
  const page = await visit('about:blank', { viewport: { width: 160, height: 120 } });
  page.setDefaultTimeout(0);
  // The test plays the frames, and draws none: a software GPU would take minutes over them.
  await page.addInitScript(() => {
    window.requestAnimationFrame = (frame) => Object.assign(window, { frame });
    Object.assign(WebGL2RenderingContext.prototype, { drawArrays() {}, drawElements() {} });
  });
  await page.goto(server.resolvedUrls.local[0]);
  await page.waitForFunction(() => window.game, null, { polling: 100 });
  await page.keyboard.down('KeyW');

  const walk = await page.evaluate(async () => {
    const { world, walker, camera, renderer } = game;
    renderer.render = () => {};
    let [now, lowest] = [0, Infinity];
    for (const [x, z] of [
      [16, 23.5],
      [12, 23.5],
      [12, 28],
      [20, 28],
      [23.3, 29],
      [23.3, 30.8],
      [16.7, 30.8],
      [16.7, 28],
      [12, 28],
    ]) {
      for (let steps = 0; Math.hypot(x - walker.feet.x, z - walker.feet.z) > 0.2; steps++) {
        if (steps > 500) throw new Error(`stuck at ${JSON.stringify(walker.feet)}`);
        camera.rotation.y = Math.atan2(walker.feet.x - x, walker.feet.z - z);
        now += 25;
        frame(now);
        await world.settled();
        lowest = Math.min(lowest, walker.feet.y);
      }
    }
    const states = [...world.zones.values()].map(({ state }) => state);
    return { lowest, height: walker.feet.y, gems: world.data.gems, states };
  });
  expect(walk.lowest).toBeGreaterThan(-0.05);
  expect(walk.height).toBeCloseTo(4, 1);
  expect(walk.gems).toBe(2);
  expect(walk.states).toHaveLength(28);
  expect(new Set(walk.states).size).toBe(3);
});
