import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { decodeDataUrl, useBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';
import { COLORS, map, objectLayer, paintedWorld, tileLayer } from '../support/painted-world.js';

const { open } = useBrowser();

/** The shared page has no planck, and a plugin must come from the same bundle as its world. */
const GAME = `
  export { openWorld } from 'zonekit';
  export { pixiView } from 'zonekit/pixi';
  export { Body, planck } from 'zonekit/planck';
  export { tiled } from 'zonekit/tiled';
  export { Application } from 'pixi.js';`;

/** Two zones of 8 by 8 cells. A wall runs along the bottom of both, and down the far side. */
function mapAt(zone) {
  const isWall = (column, row) => row === 7 || (zone === 1 && column === 6);
  const properties = [{ name: 'solid', type: 'bool', value: true }];
  const hero = { id: 1, type: 'Hero', gid: 3, x: 16, y: 80, width: 16, height: 16 };
  return map(8, [
    tileLayer(8, () => 1),
    tileLayer(8, (column, row) => (isWall(column, row) ? 2 : 0), { name: 'Walls', properties }),
    objectLayer(zone === 0 ? [hero] : []),
  ]);
}

async function slideEast() {
  const { Application, Body, openWorld, pixiView, planck, tiled } = window.library;
  const app = new Application();
  await app.init({ width: 256, height: 128, autoStart: false });
  const world = await openWorld({
    source: tiled('land.world'),
    view: pixiView(app),
    plugins: [planck()],
    prefabs: { Hero: [Body] },
  });
  world.observe({ x: 0, y: 0, width: 256, height: 128 });
  await world.settled();
  const [hero] = world.query(Body);
  const xs = Array.from({ length: 150 }, () => {
    Object.assign(hero.get(Body), { vx: 120, vy: 120 });
    world.update(1000 / 60);
    return hero.x;
  });
  app.render();
  return { xs, y: hero.y, zone: hero.zone.id, picture: app.canvas.toDataURL() };
}

test('a body slides along a wall over a zone border, and is drawn where the next wall stops it', async () => {
  const { page } = await open(folderWith(paintedWorld({ columns: 2, size: 8, mapAt })));
  const stdin = { contents: GAME, resolveDir: '.' };
  const { outputFiles } = await build({ stdin, bundle: true, globalName: 'library', write: false });
  await page.addScriptTag({ content: outputFiles[0].text });
  const { xs, y, zone, picture } = await page.evaluate(slideEast);

  for (let frame = 1; frame <= 90; frame++) expect(xs[frame - 1]).toBeCloseTo(16 + 2 * frame, 1);
  expect([Math.round(xs.at(-1)), Math.round(y), zone]).toEqual([208, 112, 'maps/1_0']);
  const { data, width } = decodeDataUrl(picture);
  const colorAt = (x) => [...data.subarray(4 * (104 * width + x)).subarray(0, 4)];
  expect([206, 210, 222, 226].map(colorAt)).toEqual([COLORS[1], COLORS[3], COLORS[3], COLORS[2]]);
});
