// Runs in the browser: the walks that the `scale`, `leaks` and `frames` suites measure.

import { Sprite, Texture } from 'pixi.js';
import { openWorld } from 'zonekit';
import { baked } from 'zonekit/baked';
import { pixiView } from 'zonekit/pixi';
import { tiled } from 'zonekit/tiled';
import { gpu } from '../../test/support/gpu-counts.js';
import { FRAME_MS, SCREEN, stubDrawing } from '../maps/page/driver.js';
import { createApp } from '../maps/page/pixi-app.js';

const PAST_THE_DETACH_DELAY_MS = 10_000;

const gpuObjects = () => Object.values(gpu).reduce((sum, count) => sum + count);

let app;
let view;
let world;
let camera;

function frame({ x, y }, ms) {
  camera.moveTo(x, y);
  world.update(ms);
  view.root.position.set(-x, -y);
  app.render();
}

async function open(source, at) {
  view = pixiView(app);
  world = await openWorld({ source, view });
  world.on('failed', (zone) => reportError(zone.error));
  camera = world.observe({ ...at, ...SCREEN });
  await world.settled();
  frame(at, 0);
}

window.driver = {
  /** Pixi has drawn a sprite by the end of it, and so has what it keeps for itself. */
  async start() {
    stubDrawing();
    app = await createApp();
    app.stage.addChild(new Sprite(Texture.WHITE));
    app.render();
    return gpuObjects();
  },

  /** Returns the ms to the first frame. The index comes from memory. */
  async openBaked(folder, at) {
    const index = await (await fetch(`${folder}/baked.json`)).arrayBuffer();
    const response = new Response(index);
    const download = window.fetch;
    window.fetch = async () => response;
    const start = performance.now();
    await open(baked(folder), at);
    window.fetch = download;
    return performance.now() - start;
  },

  openTiled: (file, at) => open(tiled(file), at),

  async jumpThrough(places) {
    for (const place of places) {
      frame(place, PAST_THE_DETACH_DELAY_MS);
      await world.settled();
      frame(place, FRAME_MS);
    }
  },

  /** One place a frame, with no waiting for zones. Returns how many frames lacked one. */
  async walkThrough(places) {
    let gaps = 0;
    await new Promise(requestAnimationFrame);
    for (const place of places) {
      performance.mark('zonekit frame start');
      performance.mark('zonekit script start');
      frame(place, FRAME_MS);
      performance.mark('zonekit script end');
      if (!world.isReady(camera)) gaps++;
      await new Promise(requestAnimationFrame);
      performance.mark('zonekit frame end');
    }
    return gaps;
  },

  dispose() {
    world.dispose();
    app.render();
    return gpuObjects();
  },
};
