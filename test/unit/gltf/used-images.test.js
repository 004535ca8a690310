import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fileNameOf } from '../../../src/base/files.ts';
import { gltf } from '../../../src/sources/gltf/node.ts';
import { jsonOf } from '../../../src/views/three/parser.ts';
import { imagesOfNodes } from '../../../src/views/three/used-images.ts';
import { openTestWorld } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { cube, FLOOR, glbOf, modelOf } from '../../support/gltf.js';

const noPause = async () => {};

test.each([
  ['KHR_texture_basisu', 'coat.ktx2'],
  ['EXT_texture_webp', 'coat.webp'],
  ['EXT_texture_avif', 'coat.avif'],
])('an entity uses the image that %s gives to a material’s extension', async (name, uri) => {
  const extensions = { KHR_materials_clearcoat: { clearcoatTexture: { index: 2 } } };
  const lid = { box: cube(1), image: 'lid.png', material: { extensions } };
  const chest = { name: 'Chest', extras: { class: 'Chest' }, children: [lid] };
  const made = modelOf([{ ...FLOOR, image: 'floor.png' }, chest]);
  made.json.images.push({ uri: 'fallback.png' }, { uri });
  made.json.textures.push({ source: 2, extensions: { [name]: { source: 3 } } });
  const folder = folderWith({ 'room.glb': glbOf(made) });
  const { world } = await openTestWorld({ source: gltf(join(folder, 'room.glb')) });
  const [zone] = world.zones.values();
  zone.pin();
  await world.settled();

  const { model, objects } = zone.content;
  async function filesOf(node) {
    const used = await imagesOfNodes([node], await jsonOf(model, noPause), noPause);
    return [...used].map((image) => fileNameOf(model.images[image].url)).sort();
  }
  expect(await filesOf(objects[0].node)).toEqual([uri, 'lid.png']);
  expect(await filesOf(model.scenery)).toEqual(['floor.png']);
});
