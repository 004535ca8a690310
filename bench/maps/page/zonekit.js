import { pixiView } from 'zonekit/pixi';
import { drive } from './driver.js';
import { createApp } from './pixi-app.js';
import { streamWorld } from './zonekit-streaming.js';

drive(async ({ world }) => {
  const app = await createApp();
  const view = pixiView(app);
  return {
    ...(await streamWorld(world, view)),
    canvas: app.canvas,
    draw(camera) {
      view.root.position.set(-camera.x, -camera.y);
      app.render();
    },
  };
});
