import type { Matrix4 } from '../../base/matrix4.ts';
import type { Binary } from './binary.ts';
import type { GltfDocument } from './document.ts';
import type { GltfNode, Primitive } from './gltf-schema.ts';
import { hasPositions, isPlain, matrixOfNode, type Positioned, TRIANGLES } from './meshes.ts';

/** Says which nodes a batch can stand for: those that nothing refers to, and that it draws the same. */
export class Batchable {
  readonly #document: GltfDocument;
  readonly #binary: Binary;
  /** Nodes that are animated, or are bones. */
  readonly #moved: Set<number | undefined>;
  /** How many primitives have each accessor for their positions. */
  readonly #sharers = new Map<number | undefined, number>();

  constructor(document: GltfDocument, binary: Binary) {
    const { animations, skins, meshes } = document.json;
    this.#document = document;
    this.#binary = binary;
    this.#moved = new Set([
      ...animations.flatMap(({ channels }) => channels).map(({ target }) => target.node),
      ...skins.flatMap(({ joints }) => joints),
    ]);
    for (const { attributes } of meshes.flatMap(({ primitives }) => primitives)) {
      this.#sharers.set(attributes.POSITION, (this.#sharers.get(attributes.POSITION) ?? 0) + 1);
    }
  }

  /** A node's one primitive, or undefined where it has to stay an object of its own. */
  primitiveOf(index: number): Positioned | undefined {
    const node = this.#document.item('nodes', index);
    if (node.mesh === undefined || this.#moved.has(index) || !isOnlyAMesh(node)) return undefined;
    const mesh = this.#document.item('meshes', node.mesh);
    // A mesh of several materials would be spread over batches, and not be found whole by its name.
    const [primitive, another] = mesh.primitives;
    if (!primitive || another || !isBare(mesh) || !hasPositions(primitive)) return undefined;
    return this.#fits(primitive) ? primitive : undefined;
  }

  #fits(primitive: Positioned): boolean {
    const { mode, targets, attributes, indices } = primitive;
    if (mode !== TRIANGLES || targets || !isBare(primitive) || this.#isSorted(primitive))
      return false;
    // A bundle would repeat the vertices for each primitive that shares them.
    if (this.#sharers.get(attributes.POSITION) !== 1) return false;
    const { count } = this.#binary.accessor(attributes.POSITION);
    const isWhole = (index: number) =>
      this.#isReadable(index) && this.#binary.accessor(index).count === count;
    return (
      Object.values(attributes).every(isWhole) &&
      (indices === undefined || this.#isReadable(indices))
    );
  }

  /** What is seen through is drawn from back to front, an object at a time. */
  #isSorted({ material }: Primitive): boolean {
    if (material === undefined) return false;
    const { alphaMode, extensions } = this.#document.item('materials', material);
    return alphaMode === 'BLEND' || extensions?.KHR_materials_transmission !== undefined;
  }

  #isReadable(index: number): boolean {
    return isPlain(this.#binary.accessor(index)) && !this.#document.item('accessors', index).sparse;
  }
}

/** Whether it has a custom property that is there for the game, and not for zonekit. */
export function hasProperties({ extras }: { readonly extras?: unknown }): boolean {
  return Object.keys(extras ?? {}).some((name) => name !== 'solid');
}

function isBare(item: Readonly<Record<string, unknown>>): boolean {
  return !hasProperties(item) && Object.keys(item.extensions ?? {}).length === 0;
}

function isOnlyAMesh(node: GltfNode): boolean {
  const hasMore = node.children.length > 0 || node.skin !== undefined || node.camera !== undefined;
  return !hasMore && isBare(node) && !isMirror(matrixOfNode(node));
}

/** A mirror image's triangles wind the other way, which a GPU is told once for a whole batch. */
function isMirror(matrix: Matrix4): boolean {
  const [a = 0, b = 0, c = 0, , d = 0, e = 0, f = 0, , g = 0, h = 0, i = 0] = matrix;
  return a * (e * i - f * h) - d * (b * i - c * h) + g * (b * f - c * e) < 0;
}
