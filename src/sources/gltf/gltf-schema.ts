// The parts of glTF that zonekit itself reads. The rest passes through to the engine as it is.
import * as v from 'valibot';
import { isJsonObject } from '../../base/json.ts';
import { ARRAY_TYPES } from '../../content/accessor.ts';

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const Index = v.optional(Whole);
const Real = v.pipe(v.number(), v.finite());
const numbers = (count: number) => v.optional(v.pipe(v.array(Real), v.length(count)));
const list = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), () => []);
const extensions = <Known extends v.ObjectEntries>(known: Known) =>
  v.optional(v.partial(v.looseObject(known)));

const Extras = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((extras) => (isJsonObject(extras) ? extras : undefined)),
  ),
);

const Uri = v.optional(v.pipe(v.string(), v.trim()));

const Attributes = v.record(v.string(), Whole);

const NodeSchema = v.looseObject({
  name: v.optional(v.string()),
  children: list(Whole),
  mesh: Index,
  skin: Index,
  matrix: numbers(16),
  translation: numbers(3),
  rotation: numbers(4),
  scale: numbers(3),
  extras: Extras,
  extensions: extensions({ EXT_mesh_gpu_instancing: v.object({ attributes: Attributes }) }),
});

const PrimitiveSchema = v.looseObject({
  attributes: Attributes,
  targets: v.optional(v.array(Attributes)),
  indices: Index,
  material: Index,
  mode: v.optional(v.pipe(Whole, v.maxValue(6)), 4),
  extensions: extensions({
    KHR_draco_mesh_compression: v.object({ bufferView: Whole, attributes: Attributes }),
  }),
});

export const NUMBERS_IN = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };

const IN_VIEW = { bufferView: Whole, byteOffset: v.optional(Whole, 0) };

const Sparse = v.object({
  count: Whole,
  indices: v.object({ ...IN_VIEW, componentType: v.picklist([5121, 5123, 5125]) }),
  values: v.object(IN_VIEW),
});

const AccessorSchema = v.looseObject({
  bufferView: Index,
  byteOffset: v.optional(Whole, 0),
  componentType: v.picklist([5120, 5121, 5122, 5123, 5125, 5126]),
  normalized: v.optional(v.boolean()),
  count: Whole,
  type: v.picklist(Object.keys(NUMBERS_IN) as (keyof typeof NUMBERS_IN)[]),
  min: v.optional(v.array(Real)),
  max: v.optional(v.array(Real)),
  sparse: v.optional(Sparse),
});

const MaterialSchema = v.looseObject({
  alphaMode: v.optional(v.string()),
  extensions: extensions({ KHR_materials_transmission: v.unknown() }),
});

const AnimationSchema = v.looseObject({
  channels: list(v.looseObject({ target: v.looseObject({ node: Index }) })),
  samplers: list(v.looseObject({ input: Whole, output: Whole })),
});

const STRETCH = { buffer: Whole, byteOffset: v.optional(Whole, 0), byteLength: Whole };

const Meshopt = v.object({
  ...STRETCH,
  byteStride: Whole,
  count: Whole,
  mode: v.string(),
  filter: v.optional(v.string(), 'NONE'),
});

const BufferViewSchema = v.object({
  ...STRETCH,
  // Early exporters wrote 0 for none.
  byteStride: v.optional(
    v.pipe(
      Whole,
      v.maxValue(252),
      v.transform((stride) => stride || undefined),
    ),
  ),
  extensions: extensions({ EXT_meshopt_compression: Meshopt, KHR_meshopt_compression: Meshopt }),
});

const OtherSource = v.object({ source: Whole });

const TextureSchema = v.object({
  name: v.optional(v.string()),
  sampler: Index,
  source: Index,
  extensions: extensions({
    KHR_texture_basisu: OtherSource,
    EXT_texture_webp: OtherSource,
    EXT_texture_avif: OtherSource,
  }),
});

export const GltfSchema = v.looseObject({
  asset: v.looseObject({
    version: v.pipe(v.string(), v.startsWith('2.', 'must be 2.0; export the model as glTF 2.0')),
    minVersion: v.optional(v.literal('2.0', 'is above 2.0; export the model as glTF 2.0')),
  }),
  extensionsRequired: list(v.string()),
  scene: v.optional(Whole, 0),
  scenes: list(v.object({ nodes: list(Whole), extras: Extras })),
  nodes: list(NodeSchema),
  meshes: list(v.looseObject({ primitives: v.array(PrimitiveSchema) })),
  skins: list(v.looseObject({ joints: v.array(Whole), inverseBindMatrices: Index })),
  animations: list(AnimationSchema),
  materials: list(MaterialSchema),
  accessors: list(AccessorSchema),
  bufferViews: list(BufferViewSchema),
  buffers: list(v.object({ uri: Uri })),
  textures: list(TextureSchema),
  images: list(v.object({ name: v.optional(v.string()), uri: Uri, bufferView: Index })),
});

export type Gltf = v.InferOutput<typeof GltfSchema>;
export type GltfNode = v.InferOutput<typeof NodeSchema>;
export type Primitive = v.InferOutput<typeof PrimitiveSchema>;

export function bytesEachOf({ type, componentType }: Gltf['accessors'][number]): number {
  return NUMBERS_IN[type] * ARRAY_TYPES[componentType].BYTES_PER_ELEMENT;
}

export function meshoptOf(view: Gltf['bufferViews'][number] | undefined) {
  return view?.extensions?.KHR_meshopt_compression ?? view?.extensions?.EXT_meshopt_compression;
}
