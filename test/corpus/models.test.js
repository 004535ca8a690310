import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../src/tools/check/check.ts';
import { indexModels } from '../../src/tools/index-models.ts';
import { decodeDataUrl, useBrowser } from '../support/browser.js';
import { corpus } from '../support/corpus.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { colorsIn } from '../support/views.js';

const { open } = useBrowser();

/** Each model is a zone, in a row with gaps, and is drawn by zonekit and by three's loader alone. */
test.each(['kaykit-city-bits', 'kenney-city-builder'])(
  'the models of %s stream, and draw as in GLTFLoader',
  async (name) => {
    const folder = folderWith();
    const path = join(folder, 'world.json');
    cpSync(join(corpus, name), folder, { recursive: true });
    await indexModels(folder, path);
    const { zones } = JSON.parse(readFileSync(path));
    writeFiles(folder, {
      'world.json': {
        zones: zones.map((zone, index) => ({ ...zone, position: [10 * index, 0, 0] })),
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
      const [picture, attached] = await page.evaluate(async (id) => {
        const { world, app } = game;
        const { origin, bounds } = world.zones.get(id);
        observer.travel(id);
        await world.settled();
        app.camera.position.set(origin.x + 1.5 * bounds.width, 2 * bounds.width, 2 * bounds.width);
        app.camera.lookAt(origin.x, bounds.height / 2, 0);
        const inMemory = [...world.zones.values()].filter(({ state }) => state !== 'unloaded');
        return [game.picture(), inMemory.map((zone) => zone.id)];
      }, id);
      expect(attached).toEqual([id]);
      pictures.push([picture, await page.evaluate(drawnByThree, id)]);
    }
    for (const [ours, theirs] of pictures.map((pair) => pair.map(decodeDataUrl))) {
      expect(colorsIn(ours).length).toBeGreaterThan(5);
      expect(ours.data.equals(theirs.data)).toBe(true);
    }
    // Once for zonekit, and for each model that three loaded.
    expect(requests.filter((file) => file.endsWith('.png'))).toHaveLength(1 + zones.length);
  },
);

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
