// Which meshes are batched, and what that costs in memory. The browser's tests show how they draw.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WorldFiles } from '../../../src/tools/world-files.ts';
import { folderWith, writeFiles } from '../../support/folder.js';
import { cube, glbOf, modelOfOneMaterial } from '../../support/gltf.js';
import { expectReadOrRefused, mutatedJson } from '../../support/mutations.js';

/** 24 positions, 24 texture coordinates and 36 indices. */
const BYTES_A_BOX = 24 * 12 + 24 * 8 + 36 * 2;

const rocks = (count) =>
  Array.from({ length: count }, (_, x) => ({ name: 'Rock', box: cube(1), translation: [x, 0, 0] }));

/** The scenery as a tree: a batch is its number of pieces, and another node is its name. */
async function read(nodes, change, fields) {
  const model = modelOfOneMaterial(nodes);
  change?.(model.json);
  const zones = [{ id: 'hall', file: 'hall.glb', ...fields }];
  const folder = folderWith({ 'world.json': { zones }, 'hall.glb': glbOf(model) });
  const world = new WorldFiles(join(folder, 'world.json'));
  const [entry] = await world.index();
  const { parts, json, scenery } = (await world.zone(entry)).content.model;
  const all = json.flatMap((part) => JSON.parse(Buffer.from(parts[part])).nodes ?? []);
  const treeOf = (index) => {
    const { name, pieces, children } = all[index];
    return children.length > 0 ? children.map(treeOf) : (pieces?.length ?? name);
  };
  return { tree: treeOf(scenery.index), bytes: parts[0].length };
}

const treeOf = async (...args) => (await read(...args)).tree;

test('eight or more of a kind under one parent are batched, at most 64 together', async () => {
  expect(await treeOf(rocks(7))).toEqual(Array(7).fill('Rock'));
  expect(await treeOf(rocks(70))).toEqual([64, 6]);
  const groups = [{ children: rocks(9) }, { children: rocks(2) }];
  expect(await treeOf([...groups, ...rocks(8)])).toEqual([[9], ['Rock', 'Rock'], 8]);
});

test('a parent’s custom property, or the world file, keeps them apart; `solid` does not', async () => {
  const apart = Array(8).fill('Rock');
  expect(await treeOf([{ extras: { keep: true }, children: rocks(8) }])).toEqual([apart]);
  expect(await treeOf(rocks(8), undefined, { batch: false })).toEqual(apart);
  expect(await treeOf([{ extras: { solid: false }, children: rocks(8) }])).toEqual([[8]]);
});

const primitiveOf = (json) => json.meshes[0].primitives[0];
const onNode = (fields) => (json) => Object.assign(json.nodes[0], fields);
const onPrimitive = (fields) => (json) => Object.assign(primitiveOf(json), fields);

test.each(
  Object.entries({
    'a custom property': onNode({ extras: { lever: 1 } }),
    'a custom property on its mesh': (json) => Object.assign(json.meshes[0], { extras: { a: 1 } }),
    'a mirror': onNode({ scale: [1, -1, 1] }),
    'a camera': onNode({ camera: 0 }),
    'a light': onNode({ extensions: { KHR_lights_punctual: { light: 0 } } }),
    'copies on the GPU': onNode({
      extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 0 } } },
    }),
    'an animation': (json) =>
      Object.assign(json, { animations: [{ channels: [{ target: { node: 0 } }] }] }),
    'a skin': (json) => {
      json.nodes[0].skin = 0;
      json.skins = [{ joints: [0] }];
    },
    'a shape key': onPrimitive({ targets: [{ POSITION: 0 }] }),
    lines: onPrimitive({ mode: 1 }),
    Draco: onPrimitive({
      extensions: { KHR_draco_mesh_compression: { bufferView: 0, attributes: {} } },
    }),
    Meshopt: ({ bufferViews: [view] }) => {
      const meshopt = { ...view, count: 24, byteStride: 12, mode: 'ATTRIBUTES' };
      view.extensions = { EXT_meshopt_compression: meshopt };
    },
    'a sparse accessor': ({ accessors: [, accessor] }) => {
      accessor.sparse = {
        count: 1,
        indices: { bufferView: 2, componentType: 5123 },
        values: { bufferView: 0 },
      };
    },
    'vertices that another mesh shares': (json) => json.meshes.push(json.meshes[0]),
    'too few texture coordinates': (json) => Object.assign(json.accessors[1], { count: 3 }),
  }),
)('a mesh with %s stays an object of its own', async (_, change) => {
  expect(await treeOf(rocks(9), change)).toEqual(['Rock', 8]);
});

test.each([
  [{ alphaMode: 'MASK' }, [8]],
  [{ alphaMode: 'BLEND' }, Array(8).fill('Rock')],
  [{ extensions: { KHR_materials_transmission: {} } }, Array(8).fill('Rock')],
])('meshes of the material %j make %j', async (material, tree) => {
  expect(await treeOf(rocks(8), (json) => Object.assign(json.materials[0], material))).toEqual(
    tree,
  );
});

test('entities, what is in them, and what is not to be seen are not batched', async () => {
  const [collider, trigger] = ['Collider', 'ZoneTrigger'].map((name) => ({ name, box: cube(1) }));
  const cart = { name: 'Cart', extras: { class: 'Cart' }, children: rocks(8) };
  const tree = await treeOf([collider, trigger, cart, ...rocks(8)]);
  expect(tree).toEqual(['Collider', 'ZoneTrigger', 8]);
});

test('a mesh’s vertices are stored once, however many batches and colliders repeat it', async () => {
  expect((await read(rocks(20))).bytes).toBe(20 * BYTES_A_BOX);
  const groves = Array.from({ length: 3 }, () => ({ children: rocks(100) }));
  const repeatFirst = ({ nodes }) => {
    for (const node of nodes) node.mesh &&= 0;
  };
  expect(await read(groves, repeatFirst)).toEqual({
    tree: Array(3).fill([64, 36]),
    bytes: BYTES_A_BOX,
  });
});

test('a damaged model with batches is read or refused, and nothing else', async () => {
  const model = modelOfOneMaterial(rocks(9));
  const folder = folderWith();
  const open = (json) => {
    writeFiles(folder, { 'a.glb': glbOf({ ...model, json }) });
    return new WorldFiles(join(folder, 'a.glb')).index();
  };
  await expectReadOrRefused(mutatedJson(model.json), open, 400);
});
