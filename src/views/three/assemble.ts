import { Group } from 'three';
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import type { ModelNode } from '../../content/model.ts';
import { namerOf } from './node-names.ts';
import type { Pause } from './pacer.ts';
import type { ModelJson } from './parser.ts';

/** Makes the objects for a node and all that is under it, with the clips that move any of them. */
export async function assemble(
  parser: GLTFParser,
  { index, matrix }: ModelNode,
  names: readonly string[],
  pause: Pause,
): Promise<Group> {
  const { animations = [] }: ModelJson = parser.json;
  const family = familyOf(parser.json, index);
  // Children first, so that each step makes one node.
  for (const member of [...family].reverse()) {
    for (const [type, number] of ingredientsOf(parser.json, member)) {
      await pause();
      await parser.getDependency(type, number);
    }
    await pause();
    await parser.getDependency('node', member);
  }
  const giveName = namerOf(names);
  for (const member of family) {
    await pause();
    giveName(member, await parser.getDependency('node', member));
  }

  await pause();
  const group = new Group().add(await parser.getDependency('node', index));
  // A turned parent with an uneven scale makes a shear, which only the matrix itself can hold.
  group.matrix.fromArray(matrix);
  group.matrixAutoUpdate = false;
  // A skinned mesh is measured by its bones when it is first drawn, and culled by that ever after.
  group.updateMatrixWorld(true);
  for (const [number, animation] of animations.entries()) {
    const channels = animation.channels.filter(({ target }) => family.has(target.node ?? -1));
    if (channels.length === 0) continue;
    // One animation may move the scenery and several entities, and each gets only its own tracks.
    animations[number] = { ...animation, channels };
    try {
      group.animations.push(await parser.loadAnimation(number));
    } finally {
      animations[number] = animation;
    }
    await pause();
  }
  return group;
}

/** A node and all that is under it, parents first. */
export function familyOf({ nodes }: ModelJson, index: number): Set<number> {
  const family = new Set([index]);
  for (const member of family) for (const child of nodes[member]?.children ?? []) family.add(child);
  return family;
}

/** What a node's mesh is made of, which the parser would else make all in one go. */
function* ingredientsOf({ nodes, meshes }: ModelJson, node: number): Generator<[string, number]> {
  const primitives = meshes[nodes[node]?.mesh ?? -1]?.primitives ?? [];
  for (const { material, attributes, indices, extensions } of primitives) {
    if (material !== undefined) yield ['material', material];
    if (extensions?.KHR_draco_mesh_compression) continue;
    if (indices !== undefined) yield ['accessor', indices];
    for (const accessor of Object.values(attributes)) yield ['accessor', accessor];
  }
}
