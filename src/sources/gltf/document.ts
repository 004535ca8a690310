import { badFile, ZonekitError } from '../../base/errors.ts';
import { type Bytes, decodeText, parseJson, resolvePath } from '../../base/files.ts';
import type { DecoderContext, FileReference } from '../../content/decoder.ts';
import { checkNesting, validate } from '../../platform/validate.ts';
import { type Gltf, GltfSchema } from './gltf-schema.ts';

const JSON_CHUNK = 0x4e4f_534a;
const BINARY_CHUNK = 0x004e_4942;

/** What three.js's loader reads, less the prefix `KHR_` or `EXT_`. */
const SUPPORTED = [
  /^materials_(anisotropy|bump|clearcoat|diffuse_roughness|dispersion|emissive_strength|ior)$/,
  /^materials_(iridescence|sheen|specular|transmission|unlit|volume)$/,
  /^texture_(basisu|webp|avif|transform)$/,
  /^(lights_punctual|mesh_quantization|mesh_gpu_instancing|(draco_mesh|meshopt)_compression)$/,
];

type ListName =
  | 'scenes'
  | 'nodes'
  | 'meshes'
  | 'skins'
  | 'materials'
  | 'accessors'
  | 'bufferViews'
  | 'buffers'
  | 'images';

/** A glTF or GLB file, checked, with the files that it refers to read on request. */
export class GltfDocument {
  readonly url: string;
  readonly json: Gltf;
  readonly #context: DecoderContext;
  readonly #signal: AbortSignal;
  readonly #binaryChunk: Bytes | undefined;
  readonly #buffers = new Map<number, Promise<Bytes>>();

  static async read(url: string, context: DecoderContext, signal: AbortSignal) {
    return new GltfDocument(url, await context.files.read(url, signal), context, signal);
  }

  private constructor(url: string, bytes: Bytes, context: DecoderContext, signal: AbortSignal) {
    const chunks = chunksOf(bytes, url);
    const json = parseJson(decodeText(chunks.get(JSON_CHUNK) ?? bytes), url);
    checkNesting(json, url);
    this.url = url;
    this.json = validate(GltfSchema, json, url);
    this.#context = context;
    this.#signal = signal;
    this.#binaryChunk = chunks.get(BINARY_CHUNK);
    if (this.json.scenes.length === 0) throw badFile(url, 'has no scene; export it with one');
    const unknown = this.json.extensionsRequired.find((name) => !isSupported(name));
    if (unknown === undefined) return;
    const reason = `needs the extension ${unknown}, which is not supported; export it without`;
    throw new ZonekitError({ code: 'unsupported', file: url, reason });
  }

  /** Follows one of the file's references by number. */
  item<Name extends ListName>(list: Name, index: number): Gltf[Name][number] {
    const item = this.json[list][index];
    if (item !== undefined) return item;
    throw badFile(this.url, `refers to number ${index} of its ${list}, which it does not have`);
  }

  /** The absolute URL for one of its URIs. */
  locate(uri: string, kind: FileReference['kind']): string {
    if (uri.startsWith('data:')) return uri;
    const url = resolveUri(uri, this.url);
    this.#context.notes?.reference({ url, holder: this.url, kind });
    return url;
  }

  readUri(uri: string): Promise<Bytes> {
    return this.#context.files.read(this.locate(uri, 'data'), this.#signal).catch((error) => {
      if (!uri.startsWith('data:') || this.#signal.aborted) throw error;
      throw badFile(this.url, 'has embedded data that is damaged; export it again');
    });
  }

  async bytesOf(stretch: { buffer: number; byteOffset: number; byteLength: number }) {
    const { buffer, byteOffset, byteLength } = stretch;
    const reading = this.#buffers.get(buffer) ?? this.#readBuffer(buffer);
    this.#buffers.set(buffer, reading);
    const bytes = (await reading).subarray(byteOffset, byteOffset + byteLength);
    if (bytes.length === byteLength) return bytes;
    const reason = 'is shorter than the model says; export the model and its .bin file together';
    throw badFile(this.url, reason, `buffer ${buffer}`);
  }

  async #readBuffer(index: number): Promise<Bytes> {
    const { uri } = this.item('buffers', index);
    if (uri !== undefined) return this.readUri(uri);
    if (index === 0 && this.#binaryChunk) return this.#binaryChunk;
    throw badFile(this.url, 'has no data', `buffer ${index}`);
  }
}

function isSupported(extension: string): boolean {
  const [, name = ''] = /^(?:KHR|EXT)_(.*)/.exec(extension) ?? [];
  return SUPPORTED.some((names) => names.test(name));
}

/** Exporters forget to encode paths, so `#`, `?` and a `%` that begins no escape are letters. */
function resolveUri(uri: string, modelUrl: string): string {
  try {
    if (/^https?:\/\//i.test(uri)) return new URL(uri).href;
    if (!/^[a-z][a-z\d+.-]*:[\\/]/i.test(uri))
      return resolvePath(modelUrl, uri.replace(/(%[\da-f]{2})+/gi, decodeURIComponent));
  } catch {
    throw badFile(modelUrl, `refers to "${uri}", which is not a valid URI in UTF-8`);
  }
  throw badFile(modelUrl, `refers to "${uri}"; export it with relative paths, or as a GLB`);
}

/** A GLB's chunks by their type. A glTF file has none. */
function chunksOf(bytes: Bytes, url: string): Map<number, Bytes> {
  const chunks = new Map<number, Bytes>();
  if (decodeText(bytes.subarray(0, 4)) !== 'glTF') return chunks;
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const length = bytes.length < 12 ? Infinity : words.getUint32(8, true);
  if (length > bytes.length) throw badFile(url, 'is cut short; export or upload it again');
  for (let at = 12; at + 8 <= length; ) {
    const end = at + 8 + words.getUint32(at, true);
    chunks.set(words.getUint32(at + 4, true), bytes.subarray(at + 8, end));
    at = end;
  }
  if (!chunks.has(JSON_CHUNK)) throw badFile(url, 'is not a GLB file of glTF 2.0');
  return chunks;
}
