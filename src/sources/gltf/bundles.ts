// A bundle is one mesh that holds the vertices of several primitives, unchanged and end to end.
import { ARRAY_TYPES } from '../../content/accessor.ts';
import type { Accessor } from '../../content/model.ts';
import type { Binary } from './binary.ts';
import type { GltfDocument } from './document.ts';
import { bytesEachOf } from './gltf-schema.ts';
import { type Layout, vertexStrideOf } from './layout.ts';
import { type Positioned, TRIANGLES } from './meshes.ts';

/** A bundle goes to the GPU in one call, and its indices have 16 bits. */
const MOST_VERTICES = 16_384;
const MOST_CORNERS = 6 * MOST_VERTICES;

/** Where a primitive is in its bundle. */
export interface Bundled {
  readonly mesh: number;
  /** Its stretch of the bundle's indices. */
  readonly start: number;
  readonly count: number;
  readonly positions: Accessor;
  readonly indices: Accessor;
}

export class Bundles {
  readonly #document: GltfDocument;
  readonly #binary: Binary;
  readonly #layout: Layout;
  readonly #bundled = new Map<Positioned, Bundled>();

  constructor(document: GltfDocument, binary: Binary, layout: Layout) {
    this.#document = document;
    this.#binary = binary;
    this.#layout = layout;
  }

  of(primitive: Positioned): Bundled | undefined {
    return this.#bundled.get(primitive);
  }

  /** Primitives of one kind can share a bundle. */
  kindOf({ material, attributes }: Positioned): string {
    const formats = Object.entries(attributes).map(([name, index]) => {
      const { componentType, normalized, size } = this.#binary.accessor(index);
      return [name, componentType, normalized, size].join();
    });
    return JSON.stringify([material, formats.sort()]);
  }

  /** How much of a bundle it fills, where 1 is all. */
  shareOf(primitive: Positioned): number {
    const byVertices = this.#verticesOf(primitive) / MOST_VERTICES;
    return Math.max(byVertices, this.#cornersOf(primitive) / MOST_CORNERS);
  }

  /** Adds to the document the meshes that hold these primitives, each of them once. */
  add(primitives: ReadonlySet<Positioned>): void {
    const filling = new Map<string, { members: Positioned[]; room: number }>();
    const bundles: Positioned[][] = [];
    for (const primitive of primitives) {
      const kind = this.kindOf(primitive);
      const share = this.shareOf(primitive);
      let bundle = filling.get(kind);
      if (!bundle || bundle.room < share) {
        bundle = { members: [], room: 1 };
        filling.set(kind, bundle);
        bundles.push(bundle.members);
      }
      bundle.members.push(primitive);
      bundle.room -= share;
    }
    for (const members of bundles) this.#addMesh(members);
  }

  #addMesh(members: readonly Positioned[]): void {
    const { material, attributes: names } = members[0] as Positioned;
    const joined = Object.keys(names).map((name) => [name, this.#join(members, name)]);
    const attributes = Object.fromEntries(joined);
    const indices = this.#joinIndices(members);
    const primitives = [{ attributes, indices, material, mode: TRIANGLES }];
    const mesh = this.#document.json.meshes.push({ primitives }) - 1;

    const positions = this.#layout.accessor(attributes.POSITION);
    let start = 0;
    for (const member of members) {
      const count = this.#cornersOf(member);
      const byteOffset = start * Uint16Array.BYTES_PER_ELEMENT;
      const own = { ...this.#layout.accessor(indices), byteOffset, count };
      this.#bundled.set(member, { mesh, start, count, positions, indices: own });
      start += count;
    }
  }

  #join(members: readonly Positioned[], name: string): number {
    const numbers = members.map(({ attributes }) => attributes[name] as number);
    const stated = this.#document.item('accessors', numbers[0] as number);
    const stride = vertexStrideOf(stated);
    const bytes = this.#layout.gather(numbers, stride);
    // The first one's `min` and `max` pass for the bundle's, whose pieces each have their own.
    return this.#layout.add({ ...stated, count: bytes.length / stride }, bytes, stride);
  }

  #joinIndices(members: readonly Positioned[]): number {
    const count = members.reduce((sum, member) => sum + this.#cornersOf(member), 0);
    const joined = new Uint16Array(count);
    let [to, firstVertex] = [0, 0];
    for (const member of members) {
      for (const vertex of this.#indicesOf(member)) joined[to++] = firstVertex + vertex;
      firstVertex += this.#verticesOf(member);
    }
    const format = { componentType: 5123, type: 'SCALAR', count } as const;
    return this.#layout.add(format, new Uint8Array(joined.buffer));
  }

  #indicesOf(primitive: Positioned): Iterable<number> {
    if (primitive.indices === undefined) return Array(this.#verticesOf(primitive)).keys();
    const accessor = this.#document.item('accessors', primitive.indices);
    const { buffer } = this.#layout.gather([primitive.indices], bytesEachOf(accessor));
    return new ARRAY_TYPES[accessor.componentType](buffer);
  }

  #verticesOf({ attributes }: Positioned): number {
    return this.#binary.accessor(attributes.POSITION).count;
  }

  #cornersOf({ indices, attributes }: Positioned): number {
    return this.#binary.accessor(indices ?? attributes.POSITION).count;
  }
}
