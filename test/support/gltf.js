// Small glTF models and 3D worlds.
import { png } from './png.js';

/** Two triangles for each face of a box, by its corners: bit 0 is x, bit 1 is y and bit 2 is z. */
const FACES = [
  [0, 4, 6, 2],
  [5, 1, 3, 7],
  [0, 1, 5, 4],
  [6, 7, 3, 2],
  [1, 0, 2, 3],
  [4, 5, 7, 6],
];

/**
 * A model's JSON and binary data. Beside glTF's own fields, a node may have `box: [min, max]`, with
 * a `material` and an `image` (bytes to embed, or a URI), a `light`, and nodes as `children`.
 * With `boneAt`, the box is skinned to the node before it, which is at that place in the scene.
 */
export function modelOf(nodes, extras) {
  const json = { asset: { version: '2.0' }, scenes: [{ extras }], extensionsUsed: [] };
  const lights = [];
  const chunks = [];
  const add = (list, item) => {
    json[list] ??= [];
    return json[list].push(item) - 1;
  };

  function viewOf({ buffer, byteOffset, byteLength }) {
    const start = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    chunks.push(padded(Buffer.from(buffer, byteOffset, byteLength), 0));
    return add('bufferViews', { buffer: 0, byteOffset: start, byteLength });
  }

  function accessorOf(elements, fields) {
    const bufferView = viewOf(Float32Array.from(elements.flat()));
    const type = `VEC${elements[0].length}`;
    return add('accessors', {
      bufferView,
      componentType: 5126,
      count: elements.length,
      type,
      ...fields,
    });
  }

  function materialOf(material, image) {
    const source =
      image &&
      add(
        'images',
        typeof image === 'string'
          ? { uri: image }
          : { bufferView: viewOf(image), mimeType: 'image/png' },
      );
    const baseColorTexture = image && { index: add('textures', { source }) };
    const pbr = { metallicFactor: 0, baseColorTexture, ...material?.pbrMetallicRoughness };
    return add('materials', { ...material, pbrMetallicRoughness: pbr });
  }

  function meshOf([min, max], material, image) {
    const corner = (bits) => min.map((least, axis) => (bits & (1 << axis) ? max[axis] : least));
    const POSITION = accessorOf(FACES.flat().map(corner), { min, max });
    const TEXCOORD_0 = accessorOf(
      FACES.flatMap(() => [
        [0, 1],
        [1, 1],
        [1, 0],
        [0, 0],
      ]),
    );
    const order = FACES.flatMap((_, face) => [0, 1, 2, 0, 2, 3].map((at) => 4 * face + at));
    const bufferView = viewOf(Uint16Array.from(order));
    const indices = add('accessors', {
      bufferView,
      componentType: 5123,
      count: 36,
      type: 'SCALAR',
    });
    const primitive = {
      attributes: { POSITION, TEXCOORD_0 },
      indices,
      material: materialOf(material, image),
    };
    return add('meshes', { primitives: [primitive] });
  }

  function skinOf(mesh, [x, y, z]) {
    const corners = FACES.flat().length;
    const bufferView = viewOf(new Uint8Array(4 * corners));
    Object.assign(json.meshes[mesh].primitives[0].attributes, {
      JOINTS_0: add('accessors', { bufferView, componentType: 5121, count: corners, type: 'VEC4' }),
      WEIGHTS_0: accessorOf(Array(corners).fill([1, 0, 0, 0])),
    });
    const inverse = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1];
    const inverseBindMatrices = accessorOf([inverse], { type: 'MAT4' });
    return add('skins', { joints: [json.nodes.length - 1], inverseBindMatrices });
  }

  function nodeOf({ box, material, image, light, copiesAt, boneAt, children, ...node }) {
    const extensions = {};
    if (light) extensions.KHR_lights_punctual = { light: lights.push(light) - 1 };
    if (copiesAt)
      extensions.EXT_mesh_gpu_instancing = { attributes: { TRANSLATION: accessorOf(copiesAt) } };
    json.extensionsUsed.push(...Object.keys({ ...extensions, ...material?.extensions }));
    const mesh = box && meshOf(box, material, image);
    const skin = boneAt && skinOf(mesh, boneAt);
    return add('nodes', { ...node, mesh, skin, extensions, children: children?.map(nodeOf) });
  }

  json.scenes[0].nodes = nodes.map(nodeOf);
  json.extensionsUsed = [...new Set(json.extensionsUsed)];
  if (lights.length > 0) json.extensions = { KHR_lights_punctual: { lights } };
  const binary = Buffer.concat(chunks);
  if (binary.length > 0) add('buffers', { byteLength: binary.length });
  return { json: JSON.parse(JSON.stringify(json)), binary };
}

export function glbOf({ json, binary }) {
  const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
  const text = padded(Buffer.from(JSON.stringify(json)), 32);
  const chunks = [words(text.length, 0x4e4f534a), text, words(binary.length, 0x4e4942), binary];
  const length = 12 + Buffer.concat(chunks).length;
  return Buffer.concat([Buffer.from('glTF'), words(2, length), ...chunks]);
}

export const glb = (nodes, extras) => glbOf(modelOf(nodes, extras));

function padded(bytes, filler) {
  return Buffer.concat([bytes, Buffer.alloc((4 - (bytes.length % 4)) % 4, filler)]);
}

/** A material of one colour, whatever the light. */
export function unlit(...color) {
  const pbrMetallicRoughness = color.length > 0 ? { baseColorFactor: [...color, 1] } : {};
  return { pbrMetallicRoughness, extensions: { KHR_materials_unlit: {} } };
}

export const cube = (half) => [
  [-half, -half, -half],
  [half, half, half],
];

/** As Blender exports a rig: the mesh is a child of its armature, but in the scene's coordinates. */
export function rigged(name, [x, y, z], meshFields) {
  const box = [
    [x - 1, y - 1, z - 1],
    [x + 1, y + 1, z + 1],
  ];
  const bone = { name: `${name}Bone`, translation: [0, 5, 0] };
  const mesh = { name: `${name}Mesh`, box, boneAt: [x, y + 5, z], ...meshFields };
  return { name, translation: [x, y, z], children: [bone, mesh] };
}

/** A model whose boxes all have the first one's material, so that they can be batched. */
export function modelOfOneMaterial(nodes) {
  const model = modelOf(nodes);
  for (const { primitives } of model.json.meshes) primitives[0].material = 0;
  return model;
}

export const FLOOR = {
  name: 'Floor',
  box: [
    [0, 0, 0],
    [10, 0.2, 10],
  ],
};

/** The files of rooms 10 × 4 × 10, with ids such as `2,1,0`: their place along x, y and z. */
export function rooms3d([columns, storeys, rows], roomOf = () => ({})) {
  const files = {};
  const zones = Array.from({ length: columns * storeys * rows }, (_, index) => {
    const place = [
      index % columns,
      Math.floor(index / columns) % storeys,
      Math.floor(index / columns / storeys),
    ];
    const id = place.join();
    const { nodes = [], floor = FLOOR, ...fields } = roomOf(id) ?? {};
    const position = [10 * place[0], 4 * place[1], 10 * place[2]];
    files[`${id}.glb`] = glb([floor, ...nodes]);
    return {
      id,
      file: `${id}.glb`,
      position,
      triggers: [{ min: [0, 0, 0], max: [10, 4, 10] }],
      ...fields,
    };
  });
  return { ...files, 'world.json': { zones } };
}

/** A grid of like zones on the x/y plane, 640 a side, each a slab with a picture of many colours. */
export function wallOfZones({ columns = 1, rows = 1, origin = 0 }) {
  const [min, max] = [
    [0, 0, 0],
    [640, 640, 10],
  ];
  const image = png(64, 64, (x, y) => [4 * x, 4 * y, (x * y) % 256]);
  const zones = Array.from({ length: columns * rows }, (_, index) => {
    const position = [
      origin + 640 * (index % columns),
      origin + 640 * Math.floor(index / columns),
      0,
    ];
    return { id: `${index}`, file: 'slab.glb', position, triggers: [{ min, max }] };
  });
  return {
    'world.json': { zones },
    'slab.glb': glb([{ box: [min, max], material: unlit(), image }]),
  };
}

/** A box the size of a person, in the middle of one of those rooms. */
export function personIn(column, storey, row) {
  const corner = { x: 10 * column + 4.5, y: 4 * storey + 0.5, z: 10 * row + 4.5 };
  return { ...corner, width: 1, height: 2, depth: 1 };
}

export function walkTo(observer, ...room) {
  const { x, y, z } = personIn(...room);
  observer.moveTo(x, y, z);
}
