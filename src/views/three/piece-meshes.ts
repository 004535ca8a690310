import {
  BufferAttribute,
  BufferGeometry,
  type InterleavedBufferAttribute,
  Matrix4,
  Mesh,
  type TypedArray,
} from 'three';
import type { Pieces } from './pieces.ts';

/** The ordinary meshes that a batch stands for, styled as it is. They end with its geometry. */
export function meshesOf(batch: Mesh, pieces: Pieces): Mesh[] {
  const { material, castShadow, receiveShadow, frustumCulled, renderOrder } = batch;
  const geometries = new Map<number, BufferGeometry>();
  const place = new Matrix4();
  batch.geometry.addEventListener('dispose', () => {
    for (const geometry of geometries.values()) geometry.dispose();
  });
  return pieces.names.map((name, piece) => {
    const start = pieces.start(piece);
    const geometry = geometries.get(start) ?? cutOut(batch.geometry, start, pieces.count(piece));
    geometries.set(start, geometry);
    const mesh = new Mesh(geometry, material);
    mesh.applyMatrix4(pieces.matrix(piece, place));
    mesh.layers.mask = batch.layers.mask;
    return Object.assign(mesh, { name, castShadow, receiveShadow, frustumCulled, renderOrder });
  });
}

/** A copy, since a game may change or dispose of one mesh's geometry. */
function cutOut({ index, attributes }: BufferGeometry, start: number, count: number) {
  const corners = (index as BufferAttribute).array.slice(start, start + count);
  let first = Infinity;
  let last = -Infinity;
  for (const vertex of corners) {
    first = Math.min(first, vertex);
    last = Math.max(last, vertex);
  }
  const own = new BufferGeometry();
  own.setIndex(Array.from(corners, (vertex) => vertex - first));
  for (const [name, attribute] of Object.entries(attributes)) {
    own.setAttribute(name, copyOfRange(attribute, first, last - first + 1));
  }
  return own;
}

function copyOfRange(
  from: BufferAttribute | InterleavedBufferAttribute,
  first: number,
  count: number,
): BufferAttribute {
  const { itemSize, normalized } = from;
  const SameKind = from.array.constructor as new (length: number) => TypedArray;
  const copy = new BufferAttribute(new SameKind(count * itemSize), itemSize, normalized);
  for (let vertex = 0; vertex < count; vertex++) {
    for (let axis = 0; axis < itemSize; axis++) {
      copy.setComponent(vertex, axis, from.getComponent(first + vertex, axis));
    }
  }
  return copy;
}
