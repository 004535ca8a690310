import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gltf } from '../../../src/sources/gltf/node.ts';
import { WorldFileSchema } from '../../../src/sources/gltf/world-file.ts';
import { WorldFiles } from '../../../src/tools/world-files.ts';
import { idsIn, openTestWorld } from '../../support/fake-source.js';
import { folderWith, writeFiles } from '../../support/folder.js';
import { cube, FLOOR, glb, glbOf, modelOf, personIn, rigged, rooms3d } from '../../support/gltf.js';
import { expectPublished } from '../../support/json-schema.js';
import { expectReadOrRefused, mutatedBytes, mutatedJson } from '../../support/mutations.js';
import { png } from '../../support/png.js';

const box = (x, y, z, width, height, depth) => ({ x, y, z, width, height, depth });
const QUARTER_TURN = [0, Math.SQRT1_2, 0, Math.SQRT1_2];

/** The first zone of a world, loaded or failed. */
async function zoneOf(files, name = 'world.json') {
  const { world } = await openTestWorld({ source: gltf(join(folderWith(files), name)) });
  const [zone] = world.zones.values();
  zone.pin();
  await world.settled();
  return zone;
}

const listing = (fields, nodes = [FLOOR]) => ({
  'world.json': { zones: [{ id: 'hall', file: 'hall.glb', position: [100, 0, 200], ...fields }] },
  'hall.glb': glb(nodes),
});

test('the published schema is the one that validates', () =>
  expectPublished(WorldFileSchema, 'world-3d.schema.json'));

describe('triggers', () => {
  const drawn = [
    { name: 'ZoneTrigger', translation: [5, 2, 5], scale: [5, 2, 5] },
    { name: 'ZoneTrigger.001', translation: [12, 1, 0], box: cube(1) },
  ];

  test('come from the world file, else from ZoneTrigger nodes, else from the bounds', async () => {
    const triggers = [{ min: [0, 0, 0], max: [4, 3, 2] }];
    const listed = await zoneOf(listing({ triggers }, [FLOOR, ...drawn]));
    expect(listed.triggers).toEqual([box(100, 0, 200, 4, 3, 2)]);
    expect(listed.bounds).toEqual(box(100, 0, 200, 10, 3, 10));
    expect((await zoneOf(listing({}, drawn))).triggers).toEqual([
      box(100, 0, 200, 10, 4, 10),
      box(111, 0, 199, 2, 2, 2),
    ]);
    expect((await zoneOf(listing({}))).triggers).toEqual([box(100, 0, 200, 10, 0.2, 10)]);
  });

  test.each([[90], [QUARTER_TURN]])(
    'turn with the zone by %j, as entities do',
    async (rotation) => {
      const triggers = [{ min: [0, 0, 0], max: [10, 3, 20] }];
      const chest = { name: 'Chest', extras: { class: 'Chest' }, translation: [1, 0, 2] };
      const zone = await zoneOf(listing({ rotation, triggers }, [FLOOR, chest]));
      expect(zone.triggers).toEqual([box(100, 0, 190, 20, 3, 10)]);
      expect([...zone.entities]).toMatchObject([{ x: 102, y: 0, z: 199 }]);
    },
  );

  test('take in every copy of an instanced mesh', async () => {
    const zone = await zoneOf(
      listing({}, [
        {
          box: cube(1),
          copiesAt: [
            [0, 0, 0],
            [8, 0, 20],
          ],
        },
      ]),
    );
    expect(zone.bounds).toEqual(box(99, -1, 199, 10, 2, 22));
  });
});

describe('a model whose meshes an optimiser has moved to children with no name', () => {
  async function contentOf(bytes) {
    const files = new WorldFiles(join(folderWith({ 'a.glb': bytes }), 'a.glb'));
    const [entry] = await files.index();
    return (await files.zone(entry)).content;
  }

  test('keeps the shape of a trigger, which is neither drawn nor solid', async () => {
    const shape = { box: cube(1000), translation: [1, 0, 0], scale: [0.005, 0.002, 0.005] };
    const trigger = { name: 'ZoneTrigger', translation: [4, 2, 5], children: [shape, FLOOR] };
    const { triggers, model } = await contentOf(glb([trigger]));
    const parsed = (part) => JSON.parse(Buffer.from(model.parts[part]));
    const drawn = parsed(model.json[0]).nodes.filter(({ mesh }) => mesh !== undefined);
    expect(triggers).toEqual([box(0, 0, 0, 10, 4, 10)]);
    expect(drawn).toMatchObject([{ name: 'Floor' }]);
    expect(model.solids.flatMap(parsed)).toHaveLength(1);
  });

  test('is not one whose trigger has a mesh of its own', async () => {
    const trigger = {
      name: 'ZoneTrigger',
      box: cube(10),
      children: [{ ...FLOOR, name: undefined }],
    };
    const { triggers, model } = await contentOf(glb([trigger]));
    expect(triggers).toHaveLength(1);
    expect(model.solids.flatMap((part) => JSON.parse(Buffer.from(model.parts[part])))).toHaveLength(
      1,
    );
  });

  test('keeps an entity that is its own root joint, and leaves its parent scenery', async () => {
    const skinned = { box: cube(1), boneAt: [0, 0, 0] };
    const guard = {
      name: 'Guard',
      extras: { class: 'Guard' },
      children: [{ name: 'Bone' }, skinned],
    };
    const model = modelOf([{ name: 'Level', children: [FLOOR, guard] }]);
    const [skin] = model.json.skins;
    skin.joints.push(model.json.nodes.findIndex(({ name }) => name === 'Guard'));
    delete skin.inverseBindMatrices;
    const { objects } = await contentOf(glbOf(model));
    expect(objects).toMatchObject([{ name: 'Guard', type: 'Guard' }]);
  });

  test('keeps the armature of a skinned mesh as the entity', async () => {
    const rig = rigged('Rig', [3, 0, 0], { name: undefined });
    rig.children[1] = { name: 'Guard', extras: { class: 'Guard' }, children: [rig.children[1]] };
    const { entities } = await zoneOf(listing({}, [rig]));
    expect([...entities]).toMatchObject([{ id: 'hall#Rig', type: 'Guard' }]);
  });
});

describe('entities', () => {
  const chest = (name, extras) => ({ name, extras: { class: 'Chest', ...extras } });

  test('are the nodes with a class, placed through their parents', async () => {
    const lid = {
      box: [
        [0, 0, 0],
        [1, 1, 2],
      ],
    };
    const inner = { ...chest('Gold', { coins: 3 }), translation: [1, 0, 0], children: [lid] };
    const shelf = {
      translation: [0, 2, 0],
      rotation: QUARTER_TURN,
      scale: [2, 2, 2],
      children: [inner],
    };
    const zone = await zoneOf(listing({}, [FLOOR, shelf, { name: 'Rock', extras: { note: 1 } }]));
    const [entity, ...others] = zone.entities;
    expect(others).toEqual([]);
    expect(entity).toMatchObject({
      id: 'hall#Gold',
      type: 'Chest',
      name: 'Gold',
      x: 100,
      y: 2,
      z: 198,
    });
    expect(entity.props).toEqual({ coins: 3 });
    expect(entity.bounds).toEqual(box(100, 2, 196, 4, 2, 2));
  });

  test('keep their ids when the file is reordered, and never share one', async () => {
    const idsOf = async (nodes) =>
      [...(await zoneOf(listing({}, nodes))).entities].map(({ id }) => id);
    const nodes = [chest('A'), chest('Renamed', { id: 7 }), chest('No #1')];
    expect(await idsOf(nodes)).toEqual(['hall#A', 'hall#7', 'hall#No %231']);
    expect(await idsOf([FLOOR, ...nodes.toReversed()])).toEqual([
      'hall#No %231',
      'hall#7',
      'hall#A',
    ]);
    expect(await idsOf([chest('A'), chest('A'), chest()])).toEqual([
      'hall#A',
      'hall#A~2',
      'hall#Chest',
    ]);
  });

  test('in instances of a collection are known by their parents, whichever others there are', async () => {
    const instance = (name) => ({ name, children: [chest('Gold'), chest('Key', { id: 7 })] });
    const zone = await zoneOf(listing({}, [instance('Den.002'), instance('Den')]));
    expect([...zone.entities].map(({ id }) => id)).toEqual([
      'hall#Den.002/Gold',
      'hall#Den.002/7',
      'hall#Den/Gold',
      'hall#Den/7',
    ]);
  });

  test('that are rigged stand at their bones, whether the armature or the mesh has the class', async () => {
    const guard = { ...rigged('Guard', [3, 1, 5]), extras: { class: 'Person' } };
    const cat = rigged('Cat', [8, 1, 5], { extras: { class: 'Pet', lives: 9 } });
    const zone = await zoneOf(listing({}, [guard, cat]));
    expect([...zone.entities]).toMatchObject([
      { id: 'hall#Guard', type: 'Person', bounds: box(102, 0, 204, 2, 2, 2) },
      { id: 'hall#Cat', type: 'Pet', props: { lives: 9 }, bounds: box(107, 0, 204, 2, 2, 2) },
    ]);
    expect(zone.bounds).toEqual(box(102, 0, 204, 7, 2, 2));
  });

  test('the scene’s extras are the zone’s class and properties', async () => {
    const zone = await zoneOf(
      { 'a cave.glb': glb([FLOOR], { class: 'Cave', echo: 2 }) },
      'a cave.glb',
    );
    expect([zone.id, zone.content.type, zone.props]).toEqual(['a cave', 'Cave', { echo: 2 }]);
  });
});

test('a .gltf reads its data from a file beside it, or from within itself', async () => {
  const { json, binary } = modelOf([FLOOR]);
  for (const uri of [
    'da%20ta/100%.bin',
    `data:application/octet-stream;base64,${binary.toString('base64')}`,
  ]) {
    const files = { 'a.gltf': { ...json, buffers: [{ uri }] }, 'da ta/100%.bin': binary };
    expect((await zoneOf(files, 'a.gltf')).bounds).toEqual(box(0, 0, 0, 10, 0.2, 10));
  }
});

describe('bad input', () => {
  test.each([
    ['with', {}],
    ['without', { triggers: undefined }],
  ])('a missing model %s triggers fails its zone, and the rest plays', async (_, fields) => {
    const files = rooms3d([2, 1, 1], (id) => id === '1,0,0' && { file: 'gone.glb', ...fields });
    const { world } = await openTestWorld({ source: gltf(join(folderWith(files), 'world.json')) });
    world.observe(personIn(0, 0, 0));
    await world.settled();
    expect(idsIn(world, 'attached')).toEqual(['0,0,0']);
    expect(world.zones.get('1,0,0').error.message).toMatch(/gone\.glb: the file is missing/);
  });

  test.each([
    [{ position: [1, 2] }, /zones\.0\.position\.2: is missing/],
    [{ rotation: [0, 1, 0] }, /rotation: must be degrees about the y axis, or the four numbers/],
    [{ rotation: [0, 0, 0, 0] }, /zone "hall": its quaternion is all zeros/],
    [{ triggers: [{ min: [0, 5, 0], max: [1, 1, 1] }] }, /zone "hall": a trigger’s min is above/],
    [{ trigger: [] }, /trigger: is not a field of this format/],
  ])('a world file with %j is refused', (fields, message) =>
    expect(zoneOf(listing(fields))).rejects.toThrow(message),
  );

  test.each([
    [(json) => Object.assign(json.nodes[0], { children: [0] }), /node 0: has two parents/],
    [(json) => Object.assign(json.nodes[0], { mesh: 5 }), /number 5 of its meshes/],
    [(json) => Object.assign(json.accessors[0], { count: 25 }), /accessor 0: runs past its data/],
    [(json) => Object.assign(json.bufferViews[0], { byteLength: 1e6 }), /buffer 0: is shorter/],
    [(json) => Object.assign(json.asset, { version: '1.0' }), /export the model as glTF 2.0/],
    [(json) => Object.assign(json, { extensionsRequired: ['X_y'] }), /needs the extension X_y/],
    [(json) => Object.assign(json.accessors[0], { min: undefined }), /accessor 0: lacks the min/],
    [(json) => Object.assign(json, { textures: [{}] }), /texture 0: has no image/],
    [
      (json) => Object.assign(json.buffers[0], { uri: 'data:;base64,@' }),
      /a\.glb: has embedded data that is damaged/,
    ],
  ])('a model is refused (%#)', async (change, message) => {
    const model = modelOf([FLOOR]);
    change(model.json);
    await expect(zoneOf({ 'a.glb': glbOf(model) }, 'a.glb')).rejects.toThrow(message);
  });

  test('a damaged model is read or refused, and nothing else', async () => {
    const textured = { ...FLOOR, image: png(2, 2, () => [1, 2, 3]), copiesAt: [[1, 1, 1]] };
    const model = modelOf([
      textured,
      { name: 'A', extras: { class: 'B' }, children: [FLOOR] },
      rigged('C', [1, 2, 3]),
    ]);
    const folder = folderWith();
    const edited = mutatedJson(model.json).map((json) => glbOf({ ...model, json }));
    const read = (bytes) => {
      writeFiles(folder, { 'a.glb': bytes });
      return new WorldFiles(join(folder, 'a.glb')).index();
    };
    await expectReadOrRefused(fc.oneof(edited, mutatedBytes(glbOf(model))), read, 600);
  });
});
