import { openWorld } from 'zonekit';
import { tiled } from 'zonekit/tiled';
import { FRAME_MS } from './driver.js';

const PAST_THE_DETACH_DELAY_MS = 10_000;

/** All of a contestant but its drawing, with every default. */
export async function streamWorld(name, view) {
  const world = await openWorld({ source: tiled(`${name}.world`), view });
  world.on('failed', (zone) => reportError(zone.error));
  let observer;

  return {
    update(camera) {
      observer ??= world.observe(camera);
      observer.moveTo(camera.x, camera.y);
      world.update(FRAME_MS);
    },
    isReady: (camera) => world.isReady(camera),
    dropUnseen() {
      world.update(PAST_THE_DETACH_DELAY_MS);
      return world.settled();
    },
    resident: () => [...world.zones.values()].filter((zone) => zone.state === 'attached').length,
  };
}
