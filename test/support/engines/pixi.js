import * as PIXI from 'pixi.js';
import { pixiView } from 'zonekit/pixi';
import { setUpPage } from '../page.js';

const engine = {
  async createApp(options) {
    const app = new PIXI.Application();
    await app.init({ backgroundAlpha: 0, autoStart: false, ...options });
    return app;
  },
  createView: pixiView,
  aim(_app, { root }, { x, y }, zoom) {
    root.scale.set(zoom);
    root.position.set(-x * zoom, -y * zoom);
  },
  draw: (app) => app.render(),
  objectsIn: (app) => app.stage.children.length,
  destroyApp: (app) => app.destroy(true, { children: true }),

  resize: (app, width, height) => app.renderer.resize(width, height),
  whiteBox: () => new PIXI.Graphics().rect(0, -16, 16, 16).fill(0xffffff),
  addTo: (layer, object) => layer.addChild(object),
  clear: (layer) => layer.removeChildren().map((child) => child.destroy()),
  isDestroyed: (object) => object.destroyed,
};

setUpPage(engine, { pixiView });
window.PIXI = PIXI;
