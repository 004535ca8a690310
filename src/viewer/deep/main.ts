import {
  Color,
  DirectionalLight,
  HemisphereLight,
  NeutralToneMapping,
  Scene,
  WebGLRenderer,
} from 'three';
import { baked } from '../../sources/baked/web.ts';
import { gltf } from '../../sources/gltf/web.ts';
import type { PlayConfig } from '../../tools/play/protocol.ts';
import { threeView } from '../../views/three/index.ts';
import { openWorld, type World } from '../../web.ts';
import { explore } from '../explore.ts';
import { runViewer } from '../run.ts';
import { Flyer } from './flyer.ts';

const KEYS = 'Drag: look · WASD, arrows, wheel, pinch: fly · Q and E: down and up';
/** A frame after the tab has been hidden counts as no longer than this. */
const LONGEST_FRAME_MS = 100;

async function show({ name, format, path }: PlayConfig): Promise<World> {
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.toneMapping = NeutralToneMapping;
  document.body.append(renderer.domElement);
  const flyer = new Flyer(renderer.domElement);
  const { camera } = flyer;
  const resize = () => {
    renderer.setPixelRatio(devicePixelRatio);
    renderer.setSize(innerWidth, innerHeight);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
  };
  addEventListener('resize', resize);
  resize();

  const scene = litScene();
  const view = threeView(renderer, scene, camera);
  const world = await openWorld({ source: format === 'baked' ? baked(path) : gltf(path), view });
  const update = explore(name, world, flyer, KEYS);
  let before: number | undefined;
  renderer.setAnimationLoop((now) => {
    const ms = Math.min(now - (before ?? now), LONGEST_FRAME_MS);
    before = now;
    flyer.move(ms);
    update(ms);
    renderer.render(scene, camera);
  });
  // For the browser's console.
  Object.assign(window, { zonekit: { renderer, scene, camera, view, world } });
  return world;
}

function litScene(): Scene {
  const scene = new Scene();
  const sun = new DirectionalLight(0xffffff, 1.8);
  sun.position.set(2, 4, 3);
  scene.background = new Color('#20242c');
  return scene.add(sun, new HemisphereLight(0xffffff, 0x666660, 1.6));
}

void runViewer(show);
