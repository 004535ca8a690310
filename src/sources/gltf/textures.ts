import crc32 from 'crc-32';
import { badFile } from '../../base/errors.ts';
import type { Bytes } from '../../base/files.ts';
import type { ModelImage } from '../../content/model.ts';
import type { GltfDocument } from './document.ts';

/** Gives each texture one source, the most compact that it has, and leaves the others unread. */
export async function texturesOf(document: GltfDocument, add: (bytes: Bytes) => number) {
  const images: ModelImage[] = [];
  const numbers = new Map<number, number>();
  const textures = [];
  for (const [index, { name, sampler, source, extensions }] of document.json.textures.entries()) {
    const { KHR_texture_basisu, EXT_texture_webp, EXT_texture_avif } = extensions ?? {};
    const chosen = (KHR_texture_basisu ?? EXT_texture_webp ?? EXT_texture_avif)?.source ?? source;
    if (chosen === undefined) throw badFile(document.url, 'has no image', `texture ${index}`);
    if (!numbers.has(chosen)) {
      numbers.set(chosen, images.length);
      const isKtx2 = KHR_texture_basisu !== undefined;
      images.push({ ...(await placeOf(document, chosen, isKtx2, add)), isKtx2 });
    }
    const image = document.item('images', chosen);
    textures.push({ name: name ?? image.name, sampler, source: numbers.get(chosen) });
  }
  return { textures, images };
}

async function placeOf(
  document: GltfDocument,
  index: number,
  isKtx2: boolean,
  add: (bytes: Bytes) => number,
): Promise<Pick<ModelImage, 'url' | 'part'>> {
  const { uri, bufferView } = document.item('images', index);
  const embed = (bytes: Bytes) => ({
    url: `embedded:${bytes.length}-${(crc32.buf(bytes) >>> 0).toString(16)}`,
    part: add(bytes),
  });
  if (bufferView !== undefined)
    return embed(await document.bytesOf(document.item('bufferViews', bufferView)));
  if (uri === undefined) throw badFile(document.url, 'has no data', `image ${index}`);
  if (uri.startsWith('data:')) return embed(await document.readUri(uri));
  return { url: document.locate(uri, isKtx2 ? 'data' : 'image') };
}
