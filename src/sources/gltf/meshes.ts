import { badFile } from '../../base/errors.ts';
import type { Box } from '../../base/geometry.ts';
import { boxBetween, type Matrix4, matrixOf, multiply } from '../../base/matrix4.ts';
import {
  bytesIn,
  type ElementReader,
  elementsOf,
  meaningOf,
  placesOf,
} from '../../content/accessor.ts';
import type { Accessor } from '../../content/model.ts';
import type { Binary } from './binary.ts';
import type { GltfDocument } from './document.ts';
import type { GltfNode, Primitive } from './gltf-schema.ts';

/** Lower modes are points and lines, and higher ones strips and fans. */
export const TRIANGLES = 4;

/** Accessors' numbers, by what each is for. */
type Attributes = Readonly<Record<string, number>>;

export type Positioned = Primitive & { readonly attributes: { readonly POSITION: number } };

/** What becomes a `Solid`, once its numbers have their place in the model's data. */
export interface SolidPrimitive {
  readonly matrix: Matrix4;
  readonly primitive: Positioned;
  readonly instances: Attributes | undefined;
}

/** Measures nodes' meshes from what the file states, without visiting a vertex. */
export class Meshes {
  readonly #document: GltfDocument;
  readonly #binary: Binary;

  constructor(document: GltfDocument, binary: Binary) {
    this.#document = document;
    this.#binary = binary;
  }

  boxesOf(node: GltfNode, matrix: Matrix4): Box[] {
    const matrices = this.#placesOf(node).map((place) => multiply(matrix, place));
    return this.#primitivesOf(node).flatMap((primitive) => {
      const { min, max } = this.extentOf(primitive);
      return matrices.map((placed) => boxBetween(min, max, placed));
    });
  }

  extentOf({ attributes: { POSITION } }: Positioned): { min: number[]; max: number[] } {
    const { min, max } = this.#document.item('accessors', POSITION);
    if (!min || !max) {
      const reason = 'lacks the min and max that glTF requires of positions; export it again';
      throw badFile(this.#document.url, reason, `accessor ${POSITION}`);
    }
    const accessor = this.#binary.accessor(POSITION);
    const scaled = (corner: number[]) =>
      [0, 1, 2].map((axis) => meaningOf(corner[axis] ?? 0, accessor));
    return { min: scaled(min), max: scaled(max) };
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

  solidsOf(node: GltfNode, matrix: Matrix4): SolidPrimitive[] {
    const instances = instancesOf(node);
    return this.#primitivesOf(node)
      .filter(({ mode }) => mode >= TRIANGLES)
      .map((primitive) => ({ matrix, primitive, instances }));
  }

  #primitivesOf({ mesh }: GltfNode): Positioned[] {
    const primitives = mesh === undefined ? [] : this.#document.item('meshes', mesh).primitives;
    for (const { attributes, material, extensions } of primitives) {
      const draco = extensions?.KHR_draco_mesh_compression;
      if (draco) this.#document.item('bufferViews', draco.bufferView);
      if (material !== undefined) this.#document.item('materials', material);
      for (const index of Object.values(attributes)) this.#document.item('accessors', index);
    }
    return primitives.filter(hasPositions);
  }

  /** None where they are compressed: without its places' scale, a quantised mesh is kilometres wide. */
  #placesOf(node: GltfNode): Matrix4[] {
    const numbers = instancesOf(node);
    if (!numbers) return [matrixOf()];
    const instances = accessorsOf(numbers, this.#binary.accessor);
    if (!Object.values(instances).every(isPlain)) return [];
    return [...placesOf(instances, (accessor) => this.#readerOf(accessor))];
  }

  #readerOf(accessor: Accessor): ElementReader {
    const { data } = this.#binary;
    return elementsOf(accessor, accessor.view ? bytesIn(data, accessor.view) : data);
  }
}

/** Whether its numbers can be read without a decoder. */
export function isPlain({ view }: Accessor): boolean {
  return view !== undefined && !view.meshopt;
}

/** Places it in its parent. */
export function matrixOfNode({ matrix, translation, rotation, scale }: GltfNode): Matrix4 {
  return matrix ?? matrixOf(translation, rotation, scale);
}

export function hasPositions(primitive: Primitive): primitive is Positioned {
  return primitive.attributes.POSITION !== undefined;
}

export function accessorsOf(
  attributes: Attributes,
  accessorOf: (index: number) => Accessor,
): Record<string, Accessor> {
  const named = Object.entries(attributes);
  return Object.fromEntries(named.map(([name, index]) => [name, accessorOf(index)]));
}

/** The attributes that place a node's copies. Names that begin with `_` are the game's own. */
function instancesOf({ extensions }: GltfNode): Attributes | undefined {
  const attributes = extensions?.EXT_mesh_gpu_instancing?.attributes;
  const named = Object.entries(attributes ?? {}).filter(([name]) => !name.startsWith('_'));
  return attributes && Object.fromEntries(named);
}
