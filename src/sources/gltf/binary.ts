import { badFile } from '../../base/errors.ts';
import type { Bytes } from '../../base/files.ts';
import { ARRAY_TYPES } from '../../content/accessor.ts';
import { LIMITS, tooLarge } from '../../content/limits.ts';
import type { Accessor, BufferView } from '../../content/model.ts';
import type { GltfDocument } from './document.ts';
import { NUMBERS_IN } from './gltf-schema.ts';

/** A model's buffers as one, less its images. What is compressed stays so. */
export interface Binary {
  readonly data: Bytes;
  /** Numbered as in the file. */
  readonly views: readonly BufferView[];
  accessor(index: number): Accessor;
}

export async function readBinary(document: GltfDocument): Promise<Binary> {
  const { json, url } = document;
  const ofImages = new Set(json.images.map((image) => image.bufferView));
  const views: BufferView[] = [];
  const stretches: Bytes[] = [];
  let byteOffset = 0;
  for (const [index, view] of json.bufferViews.entries()) {
    const { EXT_meshopt_compression, KHR_meshopt_compression } = view.extensions ?? {};
    const meshopt = KHR_meshopt_compression ?? EXT_meshopt_compression;
    const bytes = ofImages.has(index) ? new Uint8Array() : await document.bytesOf(meshopt ?? view);
    views.push({ byteOffset, byteLength: bytes.length, byteStride: view.byteStride, meshopt });
    stretches.push(bytes);
    byteOffset += Math.ceil(bytes.length / 4) * 4;
  }
  checkSize(byteOffset, url);
  const data = new Uint8Array(byteOffset);
  for (const [index, bytes] of stretches.entries()) data.set(bytes, views[index]?.byteOffset);

  function accessor(index: number): Accessor {
    const stated = document.item('accessors', index);
    const { bufferView, byteOffset, componentType, normalized = false, count, type } = stated;
    if (bufferView !== undefined) document.item('bufferViews', bufferView);
    const view = bufferView === undefined ? undefined : views[bufferView];
    const size = NUMBERS_IN[type];
    const bytesEach = size * ARRAY_TYPES[componentType].BYTES_PER_ELEMENT;
    const end = byteOffset + (count - 1) * (view?.byteStride ?? bytesEach) + bytesEach;
    const length = view?.meshopt ? view.meshopt.count * view.meshopt.byteStride : view?.byteLength;
    checkSize(length ?? end, url);
    if (end > (length ?? end)) throw badFile(url, 'runs past its data', `accessor ${index}`);
    return { view, byteOffset, componentType, normalized, count, size };
  }

  for (const index of json.accessors.keys()) accessor(index);
  return { data, views, accessor };
}

function checkSize(bytes: number, url: string): void {
  const most = 4 * LIMITS.fileBytes;
  if (bytes > most) throw tooLarge(url, 'its geometry', `${most / 2 ** 20} MiB`);
}
