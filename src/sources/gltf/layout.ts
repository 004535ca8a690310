import type { Bytes } from '../../base/files.ts';
import { bytesIn } from '../../content/accessor.ts';
import type { Accessor, BufferView } from '../../content/model.ts';
import { type Binary, checkSize, roundUp } from './binary.ts';
import type { GltfDocument } from './document.ts';
import { bytesEachOf, type Gltf, NUMBERS_IN } from './gltf-schema.ts';
import { isPlain } from './meshes.ts';

type StatedAccessor = Gltf['accessors'][number];

/** What an accessor says of its numbers, less where they are. */
type Format = Pick<StatedAccessor, 'componentType' | 'normalized' | 'type' | 'count'>;

/**
 * Writes a model's binary data anew, with only what is asked for. Each accessor that is not
 * compressed gets a buffer view of its own, since the main thread copies a view in one go.
 */
export class Layout {
  /** In both lists the file's own keep their numbers, and one that is left out is null. */
  readonly views: (BufferView | null)[];
  readonly accessors: (StatedAccessor | null)[];
  readonly #document: GltfDocument;
  readonly #binary: Binary;
  readonly #contents = new Map<BufferView, Bytes>();
  #length = 0;

  constructor(document: GltfDocument, binary: Binary) {
    this.#document = document;
    this.#binary = binary;
    this.views = binary.views.map(() => null);
    this.accessors = document.json.accessors.map(() => null);
  }

  /** One that has been added, or one of the file's, which is then kept. */
  accessor(index: number): Accessor {
    this.accessors[index] ??= this.#takeOver(index);
    const stated = this.accessors[index];
    const { bufferView, byteOffset, componentType, normalized = false, count, type } = stated;
    const view = bufferView === undefined ? undefined : this.view(bufferView);
    return { view, byteOffset, componentType, normalized, count, size: NUMBERS_IN[type] };
  }

  /** Likewise. One of the file's is kept as it is. */
  view(index: number): BufferView {
    const known = this.views[index];
    if (known) return known;
    this.#document.item('bufferViews', index);
    const view = this.#binary.views[index] as BufferView;
    this.views[index] = this.#store(bytesIn(this.#binary.data, view), view);
    return this.views[index];
  }

  /** Returns the new accessor's number. */
  add(format: Format, bytes: Bytes, byteStride?: number): number {
    return this.accessors.push({ ...format, ...this.#placeFor(bytes, byteStride) }) - 1;
  }

  /** The elements of some of the file's accessors, one after another. */
  gather(indices: readonly number[], stride: number): Bytes {
    const { data } = this.#binary;
    const accessors = indices.map(this.#binary.accessor);
    const length = stride * accessors.reduce((sum, { count }) => sum + count, 0);
    checkSize(length, this.#document.url);
    const gathered = new Uint8Array(length);
    let to = 0;
    for (const index of indices) {
      const { view, byteOffset, count } = this.#binary.accessor(index);
      const width = bytesEachOf(this.#document.item('accessors', index));
      const step = view?.byteStride ?? width;
      let from = (view?.byteOffset ?? 0) + byteOffset;
      if (step === stride) {
        gathered.set(data.subarray(from, from + count * step), to);
        to += count * stride;
        continue;
      }
      for (let element = 0; element < count; element++, from += step, to += stride) {
        for (let byte = 0; byte < width; byte++) gathered[to + byte] = data[from + byte] ?? 0;
      }
    }
    return gathered;
  }

  data(): Bytes {
    const data = new Uint8Array(this.#length);
    for (const [{ byteOffset }, bytes] of this.#contents) data.set(bytes, byteOffset);
    return data;
  }

  #takeOver(index: number): StatedAccessor {
    const stated = this.#document.item('accessors', index);
    const accessor = this.#binary.accessor(index);
    const { sparse } = stated;
    if (sparse) for (const { bufferView } of [sparse.indices, sparse.values]) this.view(bufferView);
    if (!isPlain(accessor)) return stated;
    const stride = accessor.view?.byteStride ? vertexStrideOf(stated) : undefined;
    const bytes = this.gather([index], stride ?? bytesEachOf(stated));
    return { ...stated, ...this.#placeFor(bytes, stride) };
  }

  #placeFor(bytes: Bytes, byteStride: number | undefined) {
    return { bufferView: this.views.push(this.#store(bytes, { byteStride })) - 1, byteOffset: 0 };
  }

  #store(bytes: Bytes, fields: Partial<BufferView>): BufferView {
    const view = { ...fields, byteOffset: this.#length, byteLength: bytes.length };
    this.#contents.set(view, bytes);
    this.#length += roundUp(bytes.length, 4);
    checkSize(this.#length, this.#document.url);
    return view;
  }
}

/** A GPU wants each vertex on a 4-byte boundary. */
export function vertexStrideOf(accessor: StatedAccessor): number {
  return roundUp(bytesEachOf(accessor), 4);
}
