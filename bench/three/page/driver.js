// Runs in the browser, and puts both contestants through the same frames.
import { DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { FRAME_MS, SCREEN, stubDrawing } from '../../maps/page/driver.js';

const nextFrame = () => new Promise(requestAnimationFrame);

/**
 * `createGame({ renderer, scene, camera }, world)` gives a contestant:
 * - `enter(zone)` starts to bring in a zone of the world file;
 * - `update(ms)` is a frame's streaming;
 * - `leave(zone)` frees it.
 */
export function drive(createGame) {
  const renderer = new WebGLRenderer();
  const scene = new Scene();
  const camera = new PerspectiveCamera(60, SCREEN.width / SCREEN.height, 1, 200);
  let game;
  let name;
  let zones;

  async function frame() {
    await nextFrame();
    game.update(FRAME_MS);
    renderer.render(scene, camera);
  }

  window.driver = {
    async start(options) {
      if (!options.draws) stubDrawing();
      name = options.name;
      renderer.setSize(SCREEN.width, SCREEN.height);
      scene.add(new HemisphereLight(), new DirectionalLight());
      zones = (await (await fetch(options.world)).json()).zones;
      game = await createGame({ renderer, scene, camera }, options.world);
      await frame();
    },

    /** From asking for a zone to the end of its first frame. Returns what that frame drew. */
    async bringIn(index) {
      const zone = zones[index];
      const [x] = zone.position;
      const [side] = zone.triggers[0].max;
      camera.position.set(x + side / 2, side, 1.2 * side);
      camera.lookAt(x + side / 2, 0, side / 2);
      await nextFrame();
      performance.mark(`${name} start`);
      game.enter(zone);
      let frames = 0;
      for (; frames === 0 || renderer.info.render.triangles === 0; frames++) await frame();
      performance.mark(`${name} end`);
      return { frames, triangles: renderer.info.render.triangles };
    },

    /** A frame that only draws what is there: the least that the worst task can be. */
    async steady() {
      await frame();
      performance.mark(`${name} steady start`);
      await frame();
      performance.mark(`${name} steady end`);
    },

    picture() {
      renderer.render(scene, camera);
      return renderer.domElement.toDataURL();
    },

    async leave(index) {
      await game.leave(zones[index]);
      await frame();
    },
  };
}
