import { openWorld } from 'zonekit';
import { pixiView } from 'zonekit/pixi';
import { tiled } from 'zonekit/tiled';
import { drive, FRAME_MS } from './driver.js';
import { createApp } from './pixi-app.js';

const PAST_THE_DETACH_DELAY_MS = 10_000;

drive(async (options) => {
  const app = await createApp();
  const view = pixiView(app);
  const world = await openWorld({ source: tiled(`${options.world}.world`), view });
  world.on('failed', (zone) => reportError(zone.error));
  let observer;

  return {
    canvas: app.canvas,
    update(camera) {
      observer ??= world.observe(camera);
      observer.moveTo(camera.x, camera.y);
      world.update(FRAME_MS);
    },
    draw(camera) {
      view.root.position.set(-camera.x, -camera.y);
      app.render();
    },
    isReady: (camera) => world.isReady(camera),
    dropUnseen() {
      world.update(PAST_THE_DETACH_DELAY_MS);
      return world.settled();
    },
    resident: () => [...world.zones.values()].filter((zone) => zone.state === 'attached').length,
  };
});
