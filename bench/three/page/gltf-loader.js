import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { drive } from './driver.js';

drive(({ scene }) => {
  const loader = new GLTFLoader();
  let shown;
  return {
    async enter({ file, position }) {
      shown = (await loader.loadAsync(file)).scene;
      shown.position.fromArray(position);
      scene.add(shown);
    },
    update() {},
    /** Materials are not disposed of, so that the next zone finds their shaders compiled. */
    leave() {
      shown.removeFromParent().traverse(({ geometry, material }) => {
        geometry?.dispose();
        material?.map?.dispose();
      });
    },
  };
});
