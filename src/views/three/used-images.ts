import type { ModelNode } from '../../content/model.ts';
import { familyOf } from './assemble.ts';
import type { Pause } from './pacer.ts';
import type { ModelJson } from './parser.ts';

/** The numbers of the images that some nodes, and all that is under them, are drawn with. */
export async function imagesOfNodes(
  parts: readonly ModelNode[],
  json: ModelJson,
  pause: Pause,
): Promise<Set<number>> {
  const materials = new Set<number | undefined>();
  for (const { index } of parts) {
    for (const member of familyOf(json, index)) {
      const mesh = json.meshes[json.nodes[member]?.mesh ?? -1];
      for (const { material } of mesh?.primitives ?? []) materials.add(material);
    }
    await pause();
  }
  const images = new Set<number>();
  for (const material of materials) {
    for (const texture of texturesIn(json.materials[material ?? -1])) {
      const image = json.textures[texture]?.source;
      if (image !== undefined) images.add(image);
    }
    await pause();
  }
  return images;
}

/** glTF and its extensions name a material's every texture as `…Texture: { index }`. */
function* texturesIn(fields: unknown): Generator<number> {
  if (typeof fields !== 'object' || fields === null) return;
  for (const [name, value] of Object.entries(fields)) {
    if (name.endsWith('Texture')) yield value?.index;
    else if (name !== 'extras') yield* texturesIn(value);
  }
}
