import { badFile } from '../../base/errors.ts';
import type { Bytes } from '../../base/files.ts';
import { ARRAY_TYPES } from '../../content/accessor.ts';
import { LIMITS, tooLarge } from '../../content/limits.ts';
import type { Accessor, BufferView } from '../../content/model.ts';
import type { GltfDocument } from './document.ts';
import { bytesEachOf, meshoptOf, NUMBERS_IN } from './gltf-schema.ts';
import { accessorsOfShapes, denseBytesOf } from './sparse.ts';

/** A model's buffers as one, less its images. What is compressed stays so. */
export interface Binary {
  readonly data: Bytes;
  /** Numbered as in the file. After those come the views of sparse accessors that were written out. */
  readonly views: readonly BufferView[];
  accessor(index: number): Accessor;
}

export async function readBinary(document: GltfDocument): Promise<Binary> {
  const { json, url } = document;
  const ofImages = new Set(json.images.map((image) => image.bufferView));
  const views: BufferView[] = [];
  const stretches: Bytes[] = [];
  let dataBytes = 0;

  function addView(bytes: Bytes, byteStride?: number, meshopt?: BufferView['meshopt']): number {
    views.push({ byteOffset: dataBytes, byteLength: bytes.length, byteStride, meshopt });
    dataBytes += roundUp(bytes.length, 4);
    checkSize(dataBytes, url);
    return stretches.push(bytes) - 1;
  }

  // All are asked for at once, since each buffer may be a file.
  const readings = json.bufferViews.map(async (view, index) => {
    const meshopt = meshoptOf(view);
    const bytes = ofImages.has(index) ? new Uint8Array() : await document.bytesOf(meshopt ?? view);
    return { bytes, byteStride: view.byteStride, meshopt };
  });
  for (const { bytes, byteStride, meshopt } of await Promise.all(readings))
    addView(bytes, byteStride, meshopt);
  const ofShapes = accessorsOfShapes(json);
  for (const [index, stated] of json.accessors.entries()) {
    if (stated.bufferView !== undefined) document.item('bufferViews', stated.bufferView);
    if (!stated.sparse || !ofShapes.has(index)) continue;
    checkSize(dataBytes + stated.count * bytesEachOf(stated), url);
    const dense = await denseBytesOf(document, index);
    if (dense)
      Object.assign(stated, { bufferView: addView(dense), byteOffset: 0, sparse: undefined });
  }
  const data = new Uint8Array(dataBytes);
  for (const [index, bytes] of stretches.entries()) data.set(bytes, views[index]?.byteOffset);

  function accessor(index: number): Accessor {
    const stated = document.item('accessors', index);
    const { bufferView = -1, byteOffset, componentType, normalized = false, count, type } = stated;
    const view = views[bufferView];
    const bytesEach = bytesEachOf(stated);
    const stride = view?.byteStride ?? bytesEach;
    const end = byteOffset + (count - 1) * stride + bytesEach;
    const { meshopt } = view ?? {};
    const length = meshopt ? meshopt.count * meshopt.byteStride : stretches[bufferView]?.length;
    checkSize(length ?? end, url);
    if (end > (length ?? end)) throw badFile(url, 'runs past its data', `accessor ${index}`);
    const width = ARRAY_TYPES[componentType].BYTES_PER_ELEMENT;
    if (stride < bytesEach || stride % width !== 0 || byteOffset % width !== 0)
      throw badFile(url, 'its offset or stride does not fit its type', `accessor ${index}`);
    return { view, byteOffset, componentType, normalized, count, size: NUMBERS_IN[type] };
  }

  for (const index of json.accessors.keys()) accessor(index);
  return { data, views, accessor };
}

export function checkSize(bytes: number, url: string): void {
  const most = 4 * LIMITS.fileBytes;
  if (bytes > most) throw tooLarge(url, 'its geometry', `${most / 2 ** 20} MiB`);
}

export function roundUp(bytes: number, step: number): number {
  return Math.ceil(bytes / step) * step;
}
