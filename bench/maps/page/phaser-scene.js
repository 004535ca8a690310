import * as Phaser from 'phaser';
import { FRAME_MS, SCREEN } from './driver.js';

/** A scene that does nothing unless `draw` is called. */
export async function startScene(preload, physics = {}) {
  const { promise, resolve } = Promise.withResolvers();
  const game = new Phaser.Game({
    ...SCREEN,
    type: Phaser.WEBGL,
    // Like the others' canvases, it stays out of the page, so that nothing is composited.
    parent: null,
    physics,
    pixelArt: true,
    banner: false,
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false },
    scene: {
      preload() {
        preload?.(this.load);
      },
      create() {
        resolve(this);
      },
    },
  });
  const scene = await promise;
  game.loop.stop();

  function draw(camera) {
    scene.cameras.main.setScroll(camera.x, camera.y);
    game.step(performance.now(), FRAME_MS);
  }

  return { scene, canvas: game.canvas, draw };
}
