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
import type { Pause } from './pacer.ts';
import { materialsOf, texturesOf } from './resources.ts';
import { TextureUpload } from './texture-upload.ts';

export interface Stage {
  readonly renderer: WebGLRenderer;
  readonly scene: Scene;
  readonly camera: Camera;
}

/** A slice ends at whichever it reaches first. */
const MESHES_A_SLICE = 4;
const VERTICES_A_SLICE = 20_000;

/**
 * Gets meshes onto the GPU before they are seen. three has no call that uploads geometry, and makes
 * some shaders only as it draws, so each mesh is drawn once, into one pixel, lit as the scene is.
 */
export class WarmUp {
  readonly #stage: Stage;
  readonly #textures: TextureUpload;
  readonly #backstage = new Scene();
  readonly #pixel = new WebGLRenderTarget(1, 1);

  constructor(stage: Stage, isForCanvas: boolean) {
    this.#stage = stage;
    this.#textures = new TextureUpload(stage.renderer);
    this.#backstage.matrixWorldAutoUpdate = false;
    if (!isForCanvas) return;
    // Only a target for XR gets the shaders that the canvas does, with tone mapping and colour space.
    Object.assign(this.#pixel, { isXRRenderTarget: true });
    this.#pixel.texture.colorSpace = stage.renderer.outputColorSpace;
  }

  /** `onNewShader` is given each material that is the first to need a shader. */
  async run(
    meshes: readonly Mesh[],
    pause: Pause,
    onNewShader: (material: Material) => void,
  ): Promise<void> {
    const { renderer, scene, camera } = this.#stage;
    const backstage = this.#backstage;
    const lights = this.#lights();
    const samples = await samplesOf(meshes, pause);
    const step = async (shown: readonly Mesh[], work: () => void, lit = lights) => {
      await pause();
      this.#with(shown, lit, work);
    };
    const draw = () => renderer.render(backstage, camera);

    // What any drawing needs, such as the environment map, is kept out of the first shader's slice.
    await step([], draw);
    const compiling: Promise<unknown>[] = [];
    for (const sample of samples) {
      await step([sample], () => {
        const before = renderer.info.programs?.length;
        compiling.push(renderer.compileAsync(backstage, camera));
        if (renderer.info.programs?.length !== before) materialsOf(sample).forEach(onNewShader);
      });
    }
    for (const texture of new Set(samples.flatMap(materialsOf).flatMap(texturesOf))) {
      await this.#textures.upload(texture, pause);
    }
    await Promise.all(compiling);
    for (const program of renderer.info.programs ?? []) {
      await pause();
      // Asking a shader that is still compiling, such as another zone's, would block.
      if ((program as typeof program & { isReady(): boolean }).isReady()) program.getUniforms();
    }
    for (const slice of slicesOf(meshes)) await step(slice, draw);
    // Each material is told of the scene's own lights, which the first frame would else do.
    for (const slice of slicesOf(samples))
      await step(slice, () => renderer.compile(backstage, camera, scene), []);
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
async function samplesOf(meshes: readonly Mesh[], pause: Pause): Promise<Mesh[]> {
  const samples = new Map<string, Mesh>();
  for (const mesh of meshes) {
    const materials = materialsOf(mesh).map(({ uuid }) => uuid);
    const morphs = mesh.morphTargetInfluences?.length;
    const kind = [materials, mesh.type, 'isInstancedMesh' in mesh, morphs, mesh.castShadow].join();
    if (!samples.has(kind)) samples.set(kind, mesh);
    await pause();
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
