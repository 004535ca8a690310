import * as Phaser from 'phaser';
import { phaserView } from 'zonekit/phaser';
import { setUpPage } from '../page.js';

const engine = {
  /** The app is a game and its one scene. Each `draw` is a step, of no time unless it is given. */
  async createApp({ antialias, ...options }) {
    const { promise, resolve } = Promise.withResolvers();
    const game = new Phaser.Game({
      type: Phaser.WEBGL,
      transparent: true,
      antialiasGL: antialias,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'arcade' },
      scene: {
        create() {
          resolve(this);
        },
      },
      ...options,
    });
    const scene = await promise;
    game.loop.stop();
    return { game, scene, canvas: game.canvas };
  },
  createView: ({ scene }, options) => phaserView(scene, options),
  aim({ scene }, _view, { x, y, width, height }, zoom) {
    scene.cameras.main.setZoom(zoom).centerOn(x + width / 2, y + height / 2);
  },
  draw: ({ game }, ms = 0) => game.step(performance.now(), ms),
  objectsIn: ({ scene }) => scene.children.length,
  destroyApp(app) {
    app.game.destroy(true);
    engine.draw(app);
  },

  resize: ({ game }, width, height) => game.scale.resize(width, height),
  whiteBox: ({ scene }) => scene.add.rectangle(0, 0, 16, 16, 0xffffff).setOrigin(0, 1),
  addTo: (layer, object) => layer.add(object),
  clear: (layer) => layer.removeAll(),
  isDestroyed: (object) => object.isDestroyed,
};

setUpPage(engine, { phaserView });
window.Phaser = Phaser;
