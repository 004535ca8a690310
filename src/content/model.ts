import type { Matrix4 } from '../base/matrix4.ts';

/** A 3D zone's glTF, checked and laid out so that the main thread can read it a little at a time. */
export interface Model {
  /** The first is the binary data, which buffer views refer to. Other fields name the rest by index. */
  readonly parts: readonly Uint8Array<ArrayBuffer>[];
  /** The glTF's JSON in runs. Each is an object, whose arrays add to those of the runs before. */
  readonly json: readonly number[];
  /** Each is a JSON array of `Solid`s. */
  readonly solids: readonly number[];
  /** What is seen and belongs to no entity. */
  readonly scenery: ModelNode;
  readonly images: readonly ModelImage[];
}

/** A node of the glTF, with all that is under it. */
export interface ModelNode {
  readonly index: number;
  /** Places its parent, from the zone's origin or the entity's anchor. */
  readonly matrix: Matrix4;
}

/**
 * One of the meshes that a batch stands for. A batch is a node that lists these as `pieces`, and
 * whose mesh holds their triangles, with 16-bit indices.
 */
export interface Piece {
  /** The name of the node that it stands for. */
  readonly name: string;
  /** Places it in the batch. */
  readonly matrix: Matrix4;
  /** Its stretch of the mesh's indices. */
  readonly start: number;
  readonly count: number;
  /** The box around it, before it is placed. */
  readonly min: readonly number[];
  readonly max: readonly number[];
}

export interface ModelImage {
  /** An embedded image's is made from its bytes, so that zones share that too. */
  readonly url: string;
  readonly isKtx2: boolean;
  /** Where an embedded image is. */
  readonly part?: number;
}

/** A stretch of the binary data. */
export interface BufferView {
  readonly byteOffset: number;
  readonly byteLength: number;
  readonly byteStride?: number | undefined;
  /** Present where the bytes are compressed. */
  readonly meshopt?:
    | undefined
    | {
        readonly count: number;
        readonly byteStride: number;
        readonly mode: string;
        readonly filter: string;
      };
}

/** A glTF accessor with its buffer view in place. One with no view is all zeros. */
export interface Accessor {
  readonly view?: BufferView | undefined;
  readonly byteOffset: number;
  readonly componentType: 5120 | 5121 | 5122 | 5123 | 5125 | 5126;
  readonly normalized: boolean;
  readonly count: number;
  /** Numbers in each element. */
  readonly size: number;
}

/** The places at which the GPU repeats a mesh. */
export type Instances = Partial<Record<'TRANSLATION' | 'ROTATION' | 'SCALE', Accessor>>;

/** Triangles to collide with. */
export interface Solid {
  /** Places them, from the zone's origin. */
  readonly matrix: Matrix4;
  /** glTF's number for triangles, a strip or a fan. */
  readonly mode: number;
  readonly positions: Accessor;
  readonly indices?: Accessor | undefined;
  /** Where Draco holds the positions and indices, and its id for the former. */
  readonly draco?: { readonly view: BufferView; readonly attribute: number } | undefined;
  readonly instances?: Instances | undefined;
}
