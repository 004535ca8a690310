import { openWorld } from 'zonekit';
import { gltf } from 'zonekit/gltf';
import { threeView } from 'zonekit/three';
import { drive } from './driver.js';

const LONGER_THAN_ANY_DELAY_MS = 10_000;

drive(async ({ renderer, scene, camera }, url) => {
  const world = await openWorld({ source: gltf(url), view: threeView(renderer, scene, camera) });
  let observer;
  return {
    enter({ position: [x] }) {
      observer = world.observe({ x, y: 0, z: 0, width: 1, height: 2, depth: 1 });
    },
    update: (ms) => world.update(ms),
    async leave() {
      observer.dispose();
      world.update(LONGER_THAN_ANY_DELAY_MS);
      await world.settled();
    },
  };
});
