import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';

const { open } = useBrowser();

const GAME = `
  import RAPIER from '@dimforge/rapier3d-compat';
  import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
  import { rapier } from 'zonekit/rapier';
  Object.assign(window, { RAPIER, DRACOLoader, rapier });`;

// The rest of Rapier's tests run in Node, where three's Draco decoder, a Web Worker, does not.
test('a Draco model is solid with three’s decoder', async () => {
  const stdin = { contents: GAME, resolveDir: '.' };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    define: { 'import.meta.url': 'location.href' },
    write: false,
  });
  const decoder = ['draco_wasm_wrapper.js', 'draco_decoder.wasm'].map((name) => [
    name,
    readFileSync(`node_modules/three/examples/jsm/libs/draco/gltf/${name}`),
  ]);
  const model = readFileSync('test/fixtures/compressed/draco.glb');
  const files = {
    ...Object.fromEntries(decoder),
    'block.glb': model,
    'game.js': outputFiles[0].text,
  };
  const { page } = await open(folderWith(files), { engine: 'three' });
  await page.addScriptTag({ url: 'game.js' });
  const distances = await page.evaluate(async () => {
    await RAPIER.init();
    const physics = new RAPIER.World({ x: 0, y: 0, z: 0 });
    const plugin = rapier(physics, { dracoLoader: new DRACOLoader().setDecoderPath('./') });
    const world = await zonekit.openWorld({ source: zonekit.gltf('block.glb'), plugins: [plugin] });
    world.zones.get('block').pin('attached');
    await world.settled();
    world.update(16);
    const down = (x) => new RAPIER.Ray({ x, y: 50, z: 1 }, { x: 0, y: -1, z: 0 });
    return [9.9, 10.1].map((x) => physics.castRay(down(x), 99, true)?.timeOfImpact);
  });
  expect(distances).toEqual([expect.closeTo(40), undefined]);
});
