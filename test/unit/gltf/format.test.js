// What the glTF specification allows, and what it has a reader refuse.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bytesIn, elementsOf, partOf } from '../../../src/content/accessor.ts';
import { WorldFiles } from '../../../src/tools/world-files.ts';
import { folderWith } from '../../support/folder.js';
import { cube, FLOOR, glbOf, modelOf } from '../../support/gltf.js';
import { serve } from '../../support/server.js';

async function contentOf(model, name = 'a.glb', more = {}) {
  const world = new WorldFiles(join(folderWith({ [name]: model, ...more }), name));
  return (await world.zone((await world.index())[0])).content;
}

/** Adds a view to a model, and returns its number. */
function addView(model, numbers, fields) {
  const bytes = Buffer.from(numbers.buffer);
  const view = { buffer: 0, byteOffset: model.binary.length, byteLength: bytes.length, ...fields };
  model.binary = Buffer.concat([model.binary, bytes, Buffer.alloc(-bytes.length & 3)]);
  return model.json.bufferViews.push(view) - 1;
}

function sparseOf(model, places, values) {
  return {
    count: places.length,
    indices: { bufferView: addView(model, Uint16Array.from(places)), componentType: 5123 },
    values: { bufferView: addView(model, Float32Array.from(values)) },
  };
}

function positionsOfSolid({ model }) {
  const [{ positions }] = JSON.parse(Buffer.from(partOf(model, model.solids[0])));
  return { ...positions, at: elementsOf(positions, bytesIn(partOf(model, 0), positions.view)) };
}

describe('a URI', () => {
  const { json, binary } = modelOf([FLOOR]);
  const withData = (uri) =>
    contentOf({ ...json, buffers: [{ uri }] }, 'a.gltf', { 'é.bin': binary });

  test.each(['é.bin', '%C3%A9.bin', ' é.bin\n', '.\\é.bin'])('%j is a path', async (uri) => {
    expect((await withData(uri)).bounds.width).toBe(10);
  });

  test('of the web is fetched as it is written', async () => {
    const asked = [];
    const origin = await serve(({ url }, response) => asked.push(url) && response.end(binary));
    expect((await withData(`${origin}/a%2Fb.bin?v=2`)).bounds.width).toBe(10);
    expect(new Set(asked)).toEqual(new Set(['/a%2Fb.bin?v=2']));
  });

  test.each([
    ['file:///art/a.bin', /a\.gltf: refers to "file:.*export it with relative paths/],
    ['C:\\art\\a.bin', /a\.gltf: refers to "C:.*export it with relative paths/],
    ['%E9.bin', /a\.gltf: refers to "%E9.bin", which is not a valid URI/],
  ])('%j is refused', (uri, message) => expect(withData(uri)).rejects.toThrow(message));
});

describe('an accessor', () => {
  test('that is sparse over zeros places instances', async () => {
    const model = modelOf([{ box: cube(1), copiesAt: Array(3).fill([0, 0, 0]) }]);
    const sparse = sparseOf(model, [2], [8, 0, 20]);
    Object.assign(model.json.accessors[0], { bufferView: undefined, sparse });
    expect((await contentOf(glbOf(model))).bounds).toMatchObject({ x: -1, width: 10, depth: 22 });
  });

  test('that is compressed leaves its instances out of the bounds', async () => {
    const model = modelOf([{ box: cube(16_000), copiesAt: [[0, 0, 0]] }, FLOOR]);
    const [places] = model.json.bufferViews;
    const meshopt = { ...places, byteStride: 12, count: 1, mode: 'ATTRIBUTES' };
    places.extensions = { EXT_meshopt_compression: meshopt };
    expect((await contentOf(glbOf(model))).bounds).toMatchObject({ x: 0, width: 10 });
  });

  test('that is sparse over a view shapes a collider', async () => {
    const model = modelOf([{ box: cube(1) }]);
    model.json.accessors[0].sparse = sparseOf(model, [1], [0.5, 0.25, 0]);
    const { at } = positionsOfSolid(await contentOf(glbOf(model)));
    expect([at(0), at(1), at(2)]).toEqual([
      [-1, -1, -1],
      [0.5, 0.25, 0],
      [-1, 1, 1],
    ]);
  });

  test('that is normalised reads the least signed number as -1', async () => {
    const model = modelOf([FLOOR]);
    Object.assign(model.json.accessors[0], {
      bufferView: addView(model, new Int8Array(24 * 4).fill(-128), { byteStride: 4 }),
      componentType: 5120,
      normalized: true,
      min: [-128, -128, -128],
      max: [127, 127, 127],
    });
    const content = await contentOf(glbOf(model));
    expect(positionsOfSolid(content).at(0)).toEqual([-1, -1, -1]);
    expect(content.bounds).toMatchObject({ x: -1, width: 2 });
  });

  test('whose view ends with its last element is given the whole stride', async () => {
    const model = modelOf([{ box: cube(1) }]);
    const numbers = Float32Array.from({ length: 24 * 4 - 1 }, (_, at) => at);
    model.json.accessors[0].bufferView = addView(model, numbers, { byteStride: 16 });
    const { at, view } = positionsOfSolid(await contentOf(glbOf(model)));
    expect([at(23), view.byteLength]).toEqual([[92, 93, 94], 24 * view.byteStride]);
  });
});

test.each([
  [
    ({ json }) => Object.assign(json.asset, { version: '2.1', minVersion: '2.1' }),
    /minVersion: is above 2\.0/,
  ],
  [({ json }) => Object.assign(json, { scenes: undefined }), /has no scene/],
  [
    ({ json }) =>
      Object.assign(json, { extensionsRequired: ['KHR_materials_diffuse_transmission'] }),
    /needs the extension KHR_materials_diffuse_transmission/,
  ],
  [
    ({ json }) => Object.assign(json.bufferViews[0], { byteStride: 8 }),
    /accessor 0: its offset or stride/,
  ],
  [
    ({ json }) => Object.assign(json.accessors[0], { byteOffset: 2, count: 3 }),
    /accessor 0: its offset or stride/,
  ],
  [
    ({ json }) => Object.assign(json.bufferViews[0], { byteStride: 0, byteLength: 12 }),
    /accessor 0: runs past its data/,
  ],
  [
    (model) => Object.assign(model.json.accessors[0], { sparse: sparseOf(model, [24], [0, 0, 0]) }),
    /accessor 0: runs past its data/,
  ],
])('a model is refused (%#)', async (change, message) => {
  const model = modelOf([FLOOR]);
  change(model);
  await expect(contentOf(glbOf(model))).rejects.toThrow(message);
});
