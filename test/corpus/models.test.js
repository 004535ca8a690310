import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../src/tools/check/check.ts';
import { indexModels } from '../../src/tools/index-models.ts';
import { decodeDataUrl, useBrowser } from '../support/browser.js';
import { corpus } from '../support/corpus.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { glbOf } from '../support/gltf.js';
import { colorsIn } from '../support/views.js';

const { open } = useBrowser();

/** Each model is a zone, in a row with gaps, and is drawn by zonekit and by three's loader alone. */
test.each(
  ['kaykit-city-bits', 'kenney-city-builder'].flatMap((name) => [
    [name, 'as they are'],
    [name, 'repeated into batches'],
  ]),
)('the models of %s stream, and draw as in GLTFLoader, %s', async (name, form) => {
  const isBatched = form !== 'as they are';
  const folder = folderWith();
  const path = join(folder, 'world.json');
  cpSync(join(corpus, name), folder, { recursive: true });
  if (isBatched) await repeatModelsIn(folder);
  await indexModels(folder, path);
  const { zones } = JSON.parse(readFileSync(path));
  writeFiles(folder, {
    'world.json': {
      zones: zones.map((zone, index) => ({ ...zone, position: [100 * index, 0, 0] })),
    },
  });
  expect((await check(path)).problems).toEqual([]);
  expect(zones).toHaveLength(3);

  const { page, requests } = await open(folder, { engine: 'three' });
  await page.evaluate(async () => {
    window.game = await startGame('world.json', {
      policy: zonekit.seamless({ detachDelayMs: 0 }),
    });
    window.observer = game.world.observe({ x: 0, y: 0, z: 0, width: 0, height: 0, depth: 0 });
    game.app.scene.add(new THREE.HemisphereLight(0xffffff, 0x444444, 3));
    game.app.camera = new THREE.PerspectiveCamera(40, 16 / 9);
  });
  const pictures = [];
  for (const { id } of zones) {
    const [picture, attached, hasBatch] = await page.evaluate(async (id) => {
      const { world, app } = game;
      const { origin, bounds } = world.zones.get(id);
      observer.travel(id);
      await world.settled();
      app.camera.position.set(origin.x + 1.5 * bounds.width, 2 * bounds.width, 2 * bounds.width);
      app.camera.lookAt(origin.x, bounds.height / 2, 0);
      const inMemory = [...world.zones.values()].filter(({ state }) => state !== 'unloaded');
      const batch = game.view.root.getObjectByName('zonekit batch');
      return [game.picture(), inMemory.map((zone) => zone.id), batch !== undefined];
    }, id);
    expect([attached, hasBatch]).toEqual([[id], isBatched]);
    pictures.push([picture, await page.evaluate(drawnByThree, id)]);
  }
  for (const [ours, theirs] of pictures.map((pair) => pair.map(decodeDataUrl))) {
    expect(colorsIn(ours).length).toBeGreaterThan(5);
    expect(ours.data.equals(theirs.data)).toBe(true);
  }
  // Once for zonekit, and for each model that three loaded.
  expect(requests.filter((file) => file.endsWith('.png'))).toHaveLength(1 + zones.length);
});

/** Puts each of a model's meshes in its scene eight times more, turned and stretched. */
async function repeatModelsIn(folder) {
  const files = readdirSync(folder, { recursive: true });
  for (const file of files.filter((name) => /\.(glb|gltf)$/.test(name))) {
    const path = join(folder, file);
    const bytes = readFileSync(path);
    const isBinary = file.endsWith('.glb');
    const jsonEnd = isBinary ? 20 + bytes.readUInt32LE(12) : bytes.length;
    const json = JSON.parse(bytes.subarray(isBinary ? 20 : 0, jsonEnd));
    const { nodes } = json.scenes[json.scene ?? 0];
    for (const mesh of json.meshes.keys()) {
      for (let copy = 1; copy <= 8; copy++) {
        const translation = [4 * Math.cos(copy * 0.78), 0.7 * mesh, 4 * Math.sin(copy * 0.78)];
        const rotation = [0, Math.sin(copy), 0, Math.cos(copy)];
        nodes.push(json.nodes.push({ mesh, translation, rotation, scale: [1, 1.3, 0.8] }) - 1);
      }
    }
    const binary = bytes.subarray(jsonEnd + 8);
    rmSync(path);
    writeFileSync(path, isBinary ? glbOf({ json, binary }) : JSON.stringify(json));
  }
}

async function drawnByThree(id) {
  const { file, origin } = game.world.zones.get(id);
  const { scene } = await new GLTFLoader().loadAsync(file);
  scene.position.copy(origin);
  game.view.root.visible = false;
  game.app.scene.add(scene);
  const picture = game.picture();
  game.view.root.visible = true;
  scene.removeFromParent();
  return picture;
}
