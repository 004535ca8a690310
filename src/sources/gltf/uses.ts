import type { GltfDocument } from './document.ts';
import type { Gltf } from './gltf-schema.ts';
import type { Layout } from './layout.ts';

type Mesh = Gltf['meshes'][number];

/** Keeps the numbers that an engine will ask for. Returns the meshes, with null for those of no node. */
export function keepWhatIsUsed(document: GltfDocument, layout: Layout): (Mesh | null)[] {
  const { nodes, meshes, skins, animations } = document.json;
  const used = new Set(nodes.map(({ mesh }) => mesh));
  const kept = meshes.map((mesh, index) => (used.has(index) ? mesh : null));
  const primitives = kept.flatMap((mesh) => mesh?.primitives ?? []);
  const attributeSets = [
    ...primitives.flatMap(({ attributes, targets = [] }) => [attributes, ...targets]),
    ...nodes.map(({ extensions }) => extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}),
  ];
  const accessors = [
    ...attributeSets.flatMap((attributes) => Object.values(attributes)),
    ...primitives.map(({ indices }) => indices),
    ...skins.map(({ inverseBindMatrices }) => inverseBindMatrices),
    ...animations
      .flatMap(({ samplers }) => samplers)
      .flatMap(({ input, output }) => [input, output]),
  ];
  for (const index of accessors) if (index !== undefined) layout.accessor(index);
  for (const { extensions } of primitives) {
    const draco = extensions?.KHR_draco_mesh_compression;
    if (draco) layout.view(draco.bufferView);
  }
  return kept;
}
