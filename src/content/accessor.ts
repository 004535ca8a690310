import type { Bytes } from '../base/files.ts';
import { type Matrix4, matrixOf } from '../base/matrix4.ts';
import type { Accessor, BufferView, Instances, Model } from './model.ts';

/** By glTF's numbers for them. */
export const ARRAY_TYPES = {
  5120: Int8Array,
  5121: Uint8Array,
  5122: Int16Array,
  5123: Uint16Array,
  5125: Uint32Array,
  5126: Float32Array,
} as const;

/** What stands for 1 in a normalised accessor. */
const WHOLE = { 5120: 127, 5121: 255, 5122: 32_767, 5123: 65_535, 5125: 1, 5126: 1 };

/** The part of three.js's `MeshoptDecoder` that is used. */
export interface MeshoptDecoder {
  decodeGltfBufferAsync(
    count: number,
    size: number,
    source: Uint8Array,
    mode: string,
    filter?: string,
  ): Promise<Uint8Array>;
}

export function partOf({ parts }: Model, index: number): Bytes {
  return parts[index] ?? new Uint8Array();
}

/** As they are stored: a view, not a copy. */
export function bytesIn(data: Bytes, { byteOffset, byteLength }: BufferView): Bytes {
  return data.subarray(byteOffset, byteOffset + byteLength);
}

/** What a stored number stands for. The least of a signed type is -1, as the one above it is. */
export function meaningOf(stored: number, { normalized, componentType }: Accessor): number {
  return normalized ? Math.max(stored / WHOLE[componentType], -1) : stored;
}

/** Reads one element, given the decoded bytes of the accessor's view. */
export type ElementReader = (index: number) => number[];

export function elementsOf(accessor: Accessor, bytes: Uint8Array): ElementReader {
  const { view, byteOffset, componentType, size } = accessor;
  const type = ARRAY_TYPES[componentType];
  const width = type.BYTES_PER_ELEMENT;
  const length = Math.max(0, Math.floor((bytes.length - byteOffset) / width));
  const numbers = new type(bytes.buffer as ArrayBuffer, bytes.byteOffset + byteOffset, length);
  const stride = view?.byteStride ? view.byteStride / width : size;
  return (index) => {
    const element: number[] = [];
    for (let at = 0; at < size; at++) {
      element.push(meaningOf(numbers[index * stride + at] ?? 0, accessor));
    }
    return element;
  };
}

/** Where each instance of a mesh is, within its node. */
export function* placesOf(
  instances: Instances,
  read: (accessor: Accessor) => ElementReader,
): Generator<Matrix4> {
  const accessors = [instances.TRANSLATION, instances.ROTATION, instances.SCALE];
  const [translation, rotation, scale] = accessors.map((accessor) => accessor && read(accessor));
  const count = accessors.find((accessor) => accessor)?.count ?? 0;
  for (let index = 0; index < count; index++) {
    yield matrixOf(translation?.(index), rotation?.(index), scale?.(index));
  }
}
