import { badFile } from '../../base/errors.ts';
import type { Box } from '../../base/geometry.ts';
import { boxBetween, type Matrix4, matrixOf, multiply } from '../../base/matrix4.ts';
import {
  bytesIn,
  type ElementReader,
  elementsOf,
  placesOf,
  unitOf,
} from '../../content/accessor.ts';
import type { Accessor, Instances, Solid } from '../../content/model.ts';
import type { Binary } from './binary.ts';
import type { GltfDocument } from './document.ts';
import type { GltfNode, Primitive } from './gltf-schema.ts';

/** Lower modes are points and lines. */
const TRIANGLES = 4;

/** Measures nodes' meshes from what the file states, without visiting a vertex. */
export class Meshes {
  readonly #document: GltfDocument;
  readonly #binary: Binary;

  constructor(document: GltfDocument, binary: Binary) {
    this.#document = document;
    this.#binary = binary;
  }

  boxesOf(node: GltfNode, matrix: Matrix4): Box[] {
    const matrices = this.#placesOf(node)?.map((place) => multiply(matrix, place)) ?? [matrix];
    return this.#primitivesOf(node).flatMap(({ position }) => {
      const { min, max } = this.#document.item('accessors', position);
      if (!min || !max) {
        const reason = 'lacks the min and max that glTF requires of positions; export it again';
        throw badFile(this.#document.url, reason, `accessor ${position}`);
      }
      const unit = unitOf(this.#binary.accessor(position));
      const scaled = (corner: number[]) => corner.map((number) => number / unit);
      return matrices.map((placed) => boxBetween(scaled(min), scaled(max), placed));
    });
  }

  /** A skinned mesh stands where its joints put it, whatever its own node's place. */
  skinnedBoxesOf(node: GltfNode, skin: number, matrices: ReadonlyMap<number, Matrix4>): Box[] {
    const { joints, inverseBindMatrices } = this.#document.item('skins', skin);
    const placed = joints.map((joint) => {
      const matrix = matrices.get(joint);
      if (matrix) return matrix;
      const reason = 'has a joint that is not in the scene; export the mesh with its armature';
      throw badFile(this.#document.url, reason, `skin ${skin}`);
    });
    const [first = matrixOf()] = placed;
    if (inverseBindMatrices === undefined) return this.boxesOf(node, first);
    const inverses = this.#binary.accessor(inverseBindMatrices);
    if (!isPlain(inverses)) return placed.map((joint) => boxBetween([], [], joint));
    // At rest, every joint gives the same answer.
    return this.boxesOf(node, multiply(first, this.#readerOf(inverses)(0)));
  }

  solidsOf(node: GltfNode, matrix: Matrix4): Solid[] {
    const { accessor, views } = this.#binary;
    const primitives = this.#primitivesOf(node).filter(({ mode }) => mode >= TRIANGLES);
    return primitives.map(({ position, indices, mode, extensions }) => {
      const draco = extensions?.KHR_draco_mesh_compression;
      const view = draco && views[draco.bufferView];
      return {
        matrix,
        mode,
        positions: accessor(position),
        indices: indices === undefined ? undefined : accessor(indices),
        draco: view && { view, attribute: draco.attributes.POSITION ?? 0 },
        instances: this.#instancesOf(node),
      };
    });
  }

  #primitivesOf({ mesh }: GltfNode): (Primitive & { position: number })[] {
    const primitives = mesh === undefined ? [] : this.#document.item('meshes', mesh).primitives;
    return primitives.flatMap((primitive) => {
      const { attributes, material, extensions } = primitive;
      const draco = extensions?.KHR_draco_mesh_compression;
      if (draco) this.#document.item('bufferViews', draco.bufferView);
      if (material !== undefined) this.#document.item('materials', material);
      for (const index of Object.values(attributes)) this.#document.item('accessors', index);
      const position = attributes.POSITION;
      return position === undefined ? [] : [{ ...primitive, position }];
    });
  }

  #instancesOf({ extensions }: GltfNode): Instances | undefined {
    const attributes = extensions?.EXT_mesh_gpu_instancing?.attributes;
    if (!attributes) return undefined;
    const named = Object.entries(attributes).filter(([name]) => !name.startsWith('_'));
    return Object.fromEntries(named.map(([name, index]) => [name, this.#binary.accessor(index)]));
  }

  /** Undefined for a mesh that is not repeated, and where the places are compressed. */
  #placesOf(node: GltfNode): Matrix4[] | undefined {
    const instances = this.#instancesOf(node);
    if (!instances || !Object.values(instances).every(isPlain)) return undefined;
    return [...placesOf(instances, (accessor) => this.#readerOf(accessor))];
  }

  #readerOf(accessor: Accessor): ElementReader {
    const { data } = this.#binary;
    return elementsOf(accessor, accessor.view ? bytesIn(data, accessor.view) : data);
  }
}

/** Whether its numbers can be read without a decoder. */
function isPlain({ view }: Accessor): boolean {
  return view !== undefined && !view.meshopt;
}
