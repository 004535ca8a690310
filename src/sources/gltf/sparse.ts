import { badFile } from '../../base/errors.ts';
import type { Bytes } from '../../base/files.ts';
import { ARRAY_TYPES } from '../../content/accessor.ts';
import type { GltfDocument } from './document.ts';
import { bytesEachOf, type Gltf, meshoptOf } from './gltf-schema.ts';

/** The accessors behind bounds and colliders. Others, such as shape keys, may as well stay sparse. */
export function accessorsOfShapes({ meshes, nodes, skins }: Gltf): Set<number | undefined> {
  return new Set([
    ...meshes
      .flatMap((mesh) => mesh.primitives)
      .filter(({ extensions }) => !extensions?.KHR_draco_mesh_compression)
      .flatMap(({ attributes, indices }) => [attributes.POSITION, indices]),
    ...nodes.flatMap(({ extensions }) =>
      Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}),
    ),
    ...skins.map((skin) => skin.inverseBindMatrices),
  ]);
}

/** Every element of a sparse accessor, closely packed. Undefined if a part of it is compressed. */
export async function denseBytesOf(document: GltfDocument, index: number) {
  const accessor = document.item('accessors', index);
  const { sparse, bufferView, byteOffset, count } = accessor;
  if (!sparse) return undefined;
  const viewAt = (number: number) => document.item('bufferViews', number);
  const base = bufferView === undefined ? undefined : viewAt(bufferView);
  const [indices, values] = [viewAt(sparse.indices.bufferView), viewAt(sparse.values.bufferView)];
  if ([base, indices, values].some((view) => meshoptOf(view))) return undefined;

  const cut = (bytes: Bytes, start: number, length: number) => {
    if (start + length <= bytes.length) return bytes.subarray(start, start + length);
    throw badFile(document.url, 'runs past its data', `accessor ${index}`);
  };
  const size = bytesEachOf(accessor);
  const dense = new Uint8Array(count * size);
  if (base) {
    const bytes = await document.bytesOf(base);
    const stride = base.byteStride ?? size;
    for (let at = 0; at < count; at++)
      dense.set(cut(bytes, byteOffset + at * stride, size), at * size);
  }

  const type = ARRAY_TYPES[sparse.indices.componentType];
  const length = sparse.count * type.BYTES_PER_ELEMENT;
  const places = cut(await document.bytesOf(indices), sparse.indices.byteOffset, length);
  const replacements = await document.bytesOf(values);
  for (const [at, place] of new type(Uint8Array.from(places).buffer).entries()) {
    cut(dense, place * size, size).set(
      cut(replacements, sparse.values.byteOffset + at * size, size),
    );
  }
  return dense;
}
