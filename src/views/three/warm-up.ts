import {
  type Camera,
  type DirectionalLight,
  Light,
  type Material,
  type Mesh,
  type Object3D,
  Scene,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { type Job, waitFor } from '../../core.ts';
import { materialsOf, texturesOf } from './resources.ts';

export interface Stage {
  readonly renderer: WebGLRenderer;
  readonly scene: Scene;
  readonly camera: Camera;
}

/** A slice ends at whichever it reaches first. */
const MESHES_A_SLICE = 8;
const VERTICES_A_SLICE = 20_000;

/**
 * Gets meshes onto the GPU before they are seen. three has no call that uploads geometry, and makes
 * some shaders only as it draws, so each mesh is drawn once, into one pixel, lit as the scene is.
 */
export class WarmUp {
  readonly #stage: Stage;
  readonly #backstage = new Scene();
  readonly #pixel = new WebGLRenderTarget(1, 1);

  constructor(stage: Stage, isForCanvas: boolean) {
    this.#stage = stage;
    this.#backstage.matrixWorldAutoUpdate = false;
    if (!isForCanvas) return;
    // Only a target for XR gets the shaders that the canvas does, with tone mapping and colour space.
    Object.assign(this.#pixel, { isXRRenderTarget: true });
    this.#pixel.texture.colorSpace = stage.renderer.outputColorSpace;
  }

  /** `onNewShader` is given each material that is the first to need a shader. */
  *run(meshes: readonly Mesh[], onNewShader: (material: Material) => void): Job {
    const { renderer, camera } = this.#stage;
    const lights = this.#lights();
    const samples = yield* samplesOf(meshes);
    const compiling: Promise<unknown>[] = [];
    for (const sample of samples) {
      const before = renderer.info.programs?.length;
      this.#with([sample], lights, () =>
        compiling.push(renderer.compileAsync(this.#backstage, camera)),
      );
      if (renderer.info.programs?.length !== before) materialsOf(sample).forEach(onNewShader);
      yield;
    }
    for (const texture of new Set(samples.flatMap(materialsOf).flatMap(texturesOf))) {
      renderer.initTexture(texture);
      yield;
    }
    if (compiling.length > 0) yield* waitFor(Promise.all(compiling));

    // A shader's first use costs more than any buffer, so each sample is a slice by itself.
    const isSample = new Set(samples);
    const others = meshes.filter((mesh) => !isSample.has(mesh));
    for (const slice of [...samples.map((sample) => [sample]), ...slicesOf(others)]) {
      this.#with(slice, lights, () => renderer.render(this.#backstage, camera));
      yield;
    }
  }

  dispose(): void {
    this.#pixel.dispose();
  }

  #lights(): Light[] {
    const lights: Light[] = [];
    this.#stage.scene.traverseVisible((object) => {
      if (object instanceof Light) lights.push(object);
    });
    return lights;
  }

  /** Runs `work` with only these objects backstage, and leaves them and the renderer as they were. */
  #with(meshes: readonly Mesh[], lights: readonly Light[], work: () => void): void {
    const { renderer, scene } = this.#stage;
    const objects: Object3D[] = [...meshes, ...lights];
    const shadows = lights.flatMap((light) => (light as DirectionalLight).shadow ?? []);
    const undo = [
      swap(this.#backstage, { children: objects, fog: scene.fog, environment: scene.environment }),
      swap(renderer.xr, { enabled: false }),
      ...objects.map((object) => swap(object, { children: [], frustumCulled: false })),
      // A shadow map that the game has asked to have drawn once is still owed afterwards.
      ...[renderer.shadowMap, ...shadows].map((map) => swap(map, { needsUpdate: map.needsUpdate })),
    ];
    const target = renderer.getRenderTarget();
    try {
      renderer.setRenderTarget(this.#pixel);
      work();
    } finally {
      renderer.setRenderTarget(target);
      for (const restore of undo) restore();
    }
  }
}

/** Sets fields, and returns what sets them back. */
function swap<Target extends object>(target: Target, fields: Partial<Target>): () => void {
  const before = { ...fields };
  for (const name in fields) before[name] = target[name];
  Object.assign(target, fields);
  return () => Object.assign(target, before);
}

/** One mesh for each shader that they may need. */
function* samplesOf(meshes: readonly Mesh[]): Job<Mesh[]> {
  const samples = new Map<string, Mesh>();
  for (const [index, mesh] of meshes.entries()) {
    const materials = materialsOf(mesh).map(({ uuid }) => uuid);
    const morphs = mesh.morphTargetInfluences?.length;
    const kind = [materials, mesh.type, 'isInstancedMesh' in mesh, morphs, mesh.castShadow].join();
    if (!samples.has(kind)) samples.set(kind, mesh);
    if (index % 64 === 63) yield;
  }
  return [...samples.values()];
}

function slicesOf(meshes: readonly Mesh[]): Mesh[][] {
  const slices: Mesh[][] = [];
  let vertices = 0;
  for (const mesh of meshes) {
    const count = mesh.geometry.attributes.position?.count ?? 0;
    const last = slices.at(-1);
    vertices += count;
    if (last && last.length < MESHES_A_SLICE && vertices <= VERTICES_A_SLICE) {
      last.push(mesh);
    } else {
      slices.push([mesh]);
      vertices = count;
    }
  }
  return slices;
}
