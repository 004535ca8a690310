import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { baked } from 'zonekit/baked';
import { gltf } from 'zonekit/gltf';
import { threeView } from 'zonekit/three';
import { setUpPage } from '../page.js';

/** It looks along z, from the far side, so that x runs right and y down as they do in 2D. */
const engine = {
  createApp({ width, height, antialias }) {
    const renderer = new THREE.WebGLRenderer({ alpha: true, antialias });
    renderer.setSize(width, height);
    const camera = new THREE.OrthographicCamera(0, 1, 0, -1, 1, 200);
    camera.rotation.x = Math.PI;
    return { canvas: renderer.domElement, renderer, scene: new THREE.Scene(), camera };
  },
  createView: ({ renderer, scene, camera }, options) => threeView(renderer, scene, camera, options),
  async loseAndRestoreContext({ canvas, renderer }) {
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, resolve));
    renderer.forceContextLoss();
    await event('webglcontextlost');
    setTimeout(() => renderer.forceContextRestore());
    await event('webglcontextrestored');
  },
  aim({ camera }, _view, { x, y, width, height }) {
    camera.position.set(x, y, -100);
    Object.assign(camera, { right: width, bottom: -height }).updateProjectionMatrix();
  },
  draw: ({ renderer, scene, camera }) => renderer.render(scene, camera),
  objectsIn: ({ scene }) => scene.children.length,
  destroyApp: ({ renderer }) => renderer.dispose(),
  sourceOf: (url, options) => (url.endsWith('/') ? baked(url, options) : gltf(url, options)),
  observer: { z: 0, depth: 10 },
};

setUpPage(engine, { threeView, gltf });
Object.assign(window, { THREE, GLTFLoader });
