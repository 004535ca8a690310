import crc32 from 'crc-32';
import { badFile } from '../../base/errors.ts';
import type { Bytes } from '../../base/files.ts';
import type { Matrix4 } from '../../base/matrix4.ts';
import { runsOf } from '../../base/runs.ts';
import type { Model, ModelImage } from '../../content/model.ts';
import type { Binary } from './binary.ts';
import type { GltfDocument } from './document.ts';
import type { Survey } from './survey.ts';

/** JSON is in pieces, so that the main thread can stop between two. */
const ITEMS_A_PIECE = 256;

const utf8 = new TextEncoder();

export async function modelOf(
  document: GltfDocument,
  binary: Binary,
  survey: Survey,
  turn: Matrix4,
): Promise<Model> {
  const parts = [binary.data];
  const add = (bytes: Bytes) => parts.push(bytes) - 1;
  const addJson = (value: unknown) => add(utf8.encode(JSON.stringify(value)));

  const { textures, images } = await texturesOf(document, add);
  const { scene, scenes, buffers, nodes, meshes, accessors, ...rest } = document.json;
  const root = { children: survey.roots };
  const lists = { nodes: [...nodes, root], meshes, accessors, bufferViews: binary.views };
  const pieces = Object.entries(lists).flatMap(([name, list]) =>
    runsOf<unknown>(list, ITEMS_A_PIECE).map((piece) => ({ [name]: piece })),
  );
  // The engine only tells images apart by their `uri`. A real one would put the author's folders in a bake.
  const numbered = images.map((_, index) => ({ uri: `image ${index}` }));
  const head = { ...rest, bufferViews: [], textures, images: numbered };
  return {
    parts,
    json: [head, ...pieces].map(addJson),
    solids: runsOf(survey.solids, ITEMS_A_PIECE).map(addJson),
    scenery: { index: nodes.length, matrix: turn },
    images,
  };
}

/** Gives each texture one source, the most compact that it has, and leaves the others unread. */
async function texturesOf(document: GltfDocument, add: (bytes: Bytes) => number) {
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
