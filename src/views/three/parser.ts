import type { Mesh, Texture } from 'three';
import { GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { decodeText } from '../../base/files.ts';
import { bytesIn, partOf } from '../../content/accessor.ts';
import type { BufferView, Model, Piece } from '../../content/model.ts';
import { Batch } from './batch.ts';
import type { Decoders } from './decoders.ts';
import type { Pause } from './pacer.ts';

/** What is read here of a model's JSON. The rest is for three's parser. */
export interface ModelJson {
  readonly nodes: readonly {
    name?: string;
    readonly children: readonly number[];
    readonly mesh?: number;
    readonly pieces?: readonly Piece[];
  }[];
  readonly meshes: readonly ({ readonly primitives: readonly Primitive[] } | null)[];
  readonly materials: readonly object[];
  readonly textures: readonly { readonly source: number }[];
  readonly bufferViews: readonly (BufferView | null)[];
  readonly extensionsUsed?: readonly string[];
  readonly animations?: {
    readonly channels: readonly { readonly target: { readonly node?: number } }[];
  }[];
}

interface Primitive {
  readonly attributes: Readonly<Record<string, number>>;
  readonly indices?: number;
  readonly material?: number;
  readonly extensions?: { readonly KHR_draco_mesh_compression?: object };
}

/** three's own parser, set up to make one part of a model at a time, as it is asked to. */
export async function parserOf(
  model: Model,
  json: ModelJson,
  textures: ReadonlyMap<number, Texture>,
  decoders: Decoders,
  pause: Pause,
): Promise<GLTFParser> {
  const loader = new GLTFLoader();
  if (json.extensionsUsed?.includes('KHR_draco_mesh_compression')) {
    loader.setDRACOLoader(await decoders.draco());
  }

  async function loadBufferView(index: number): Promise<ArrayBuffer> {
    const view = json.bufferViews[index];
    if (!view) throw new Error(`it has no buffer view ${index}`);
    const bytes = bytesIn(partOf(model, 0), view);
    // A copy, since games and decoders may change it, and the model is kept for the next load.
    if (!view.meshopt) return bytes.slice().buffer;
    const { count, byteStride, mode, filter } = view.meshopt;
    const decoder = await decoders.meshopt();
    const decoded = await decoder.decodeGltfBufferAsync(count, byteStride, bytes, mode, filter);
    return decoded.buffer as ArrayBuffer;
  }

  function batchOf(parser: GLTFParser, index: number): Promise<Batch> | null {
    const { mesh, pieces } = json.nodes[index] ?? {};
    if (mesh === undefined || !pieces) return null;
    const bundle: Promise<Mesh> = parser.getDependency('mesh', mesh);
    return bundle.then(({ geometry, material }) => new Batch(geometry, material, pieces));
  }

  await pause();
  return new Promise((resolve, reject) => {
    loader.register((parser) => {
      // The parser does without an image that is refused.
      parser.loadImageSource = async (image) => textures.get(image)?.clone() ?? Promise.reject();
      // It never settles: left to itself, the parser would go on to make everything in one task.
      const beforeRoot = () => new Promise<void>(() => resolve(parser));
      const createNodeMesh = (index: number) => batchOf(parser, index);
      return { name: 'zonekit', loadBufferView, createNodeMesh, beforeRoot };
    });
    // The loader also takes JSON that is already parsed.
    loader.parse(json as unknown as string, '', () => {}, reject);
  });
}

export async function jsonOf(model: Model, pause: Pause): Promise<ModelJson> {
  const json = new Map<string, unknown>();
  for (const part of model.json) {
    for (const [name, value] of Object.entries(JSON.parse(decodeText(partOf(model, part))))) {
      const earlier = json.get(name);
      if (Array.isArray(earlier) && Array.isArray(value)) earlier.push(...value);
      else json.set(name, value);
    }
    await pause();
  }
  return Object.fromEntries(json) as unknown as ModelJson;
}
