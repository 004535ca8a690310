import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { glb, rooms3d, unlit } from '../support/gltf.js';
import { middleOf3dViewer, startPlay } from '../support/play.js';

const { visit } = useBrowser();
const viewport = { width: 64, height: 48 };

const hueOf = ([red, green, blue]) =>
  ['red', 'green', 'blue'][[red, green, blue].findIndex((part) => part > 200)];

test('three’s own decoders draw Meshopt, Draco and KTX2', async () => {
  const zones = ['meshopt', 'draco', 'ktx2'].map((id, index) => ({
    id,
    file: `${id}.glb`,
    position: [20 * index, 0, 0],
  }));
  const models = zones.map(({ file }) => [file, readFileSync(`test/fixtures/compressed/${file}`)]);
  const folder = folderWith({ ...Object.fromEntries(models), 'world.json': { zones } });
  const page = await visit(await startPlay(join(folder, 'world.json')), { viewport });
  for (const { id, position } of zones) {
    const hueAt = async (x) => hueOf(await middleOf3dViewer(page, [position[0] + x, 5, 20]));
    // The block's face is red on the left and blue on the right.
    expect([await hueAt(2.5), await hueAt(7.5)], id).toEqual(['red', 'blue']);
  }
});

test('play shows a 3D world, and reloads a zone when its model is saved', async () => {
  const block = (...color) => ({
    box: [
      [0, 0, 0],
      [10, 4, 10],
    ],
    material: unlit(...color),
  });
  const folder = folderWith(rooms3d([1, 1, 1], () => ({ floor: block(1, 0, 0) })));
  const page = await visit(await startPlay(join(folder, 'world.json')), { viewport });
  expect(hueOf(await middleOf3dViewer(page))).toBe('red');
  writeFiles(folder, { '0,0,0.glb': glb([block(0, 1, 0)]) });
  await expect.poll(async () => hueOf(await middleOf3dViewer(page))).toBe('green');
});

test('each viewer carries one engine', () => {
  const has = (viewer, text) => readFileSync(`dist/viewer/${viewer}.js`, 'utf8').includes(text);
  const engines = (viewer) => ['THREE.', 'PixiJS'].filter((text) => has(viewer, text));
  expect([engines('flat'), engines('deep')]).toEqual([['PixiJS'], ['THREE.']]);
});
