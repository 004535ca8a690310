import RAPIER from '@dimforge/rapier3d-compat';
import { component, openWorld, seamless } from 'zonekit';
import { gltf } from 'zonekit/gltf';
import { rapier } from 'zonekit/rapier';
import { threeView } from 'zonekit/three';
import { inspector } from 'zonekit/ui';
import { camera, renderer, scene } from './stage.ts';
import { Walker } from './walker.ts';

const REACH = 0.9;

const Spin = component(
  'Spin',
  {},
  {
    update(_, gem, ms) {
      view.objectOf(gem).rotation.y += ms / 700;
    },
  },
);

await RAPIER.init();
const physics = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
const view = threeView(renderer, scene, camera, {
  onMesh: (mesh) => Object.assign(mesh, { castShadow: true, receiveShadow: true }),
  lights: { point: 4, spot: 0, directional: 0 },
});
const world = await openWorld({
  source: gltf('world.json'),
  view,
  // Further off, each zone is its stand-in: bare walls, with no furniture.
  policy: seamless({ margin: 7 }),
  plugins: [rapier(physics)],
  prefabs: { Gem: [Spin] },
});

const observer = world.observe({ x: 0, y: 0, z: 0, width: 0, height: 0, depth: 0 });
const trip = observer.travel('garden-2-2');
await Promise.all([world.settled(), trip.done]);
const walker = new Walker(physics, camera, renderer.domElement, observer);

const panel = inspector(world).element;
panel.hidden = true;
addEventListener('keydown', ({ code }) => code === 'KeyI' && panel.toggleAttribute('hidden'));

/** A gem that has been taken stays gone, however often its zone unloads. */
function takeGems({ x, y, z }: typeof walker.feet): void {
  const around = { x: x - REACH, y, z: z - REACH, width: 2 * REACH, height: 2, depth: 2 * REACH };
  for (const gem of world.entitiesAt(around, { type: 'Gem' })) {
    gem.destroy();
    world.data.gems = Number(world.data.gems ?? 0) + 1;
  }
  const score = document.querySelector('#score');
  if (score) score.textContent = `Gems: ${world.data.gems ?? 0}`;
}

let before: number | undefined;
renderer.setAnimationLoop((now) => {
  const ms = Math.min(now - (before ?? now), 100);
  before = now;
  walker.move(ms);
  world.update(ms);
  const { feet } = walker;
  observer.moveTo(feet.x, feet.y + 1, feet.z);
  camera.position.set(feet.x, feet.y + 1.65, feet.z);
  takeGems(feet);
  renderer.render(scene, camera);
});

// For the browser's console.
Object.assign(window, { game: { world, view, walker, camera, renderer, scene } });
