import { decodeDataUrl } from './browser.js';
import { folderWith } from './folder.js';
import { wallOfZones } from './gltf.js';
import { busyMap, paintedWorld } from './painted-world.js';

/** The engines, in `engines/`, that draw Tiled and LDtk worlds. */
export const FLAT_ENGINES = ['pixi', 'phaser'];

/** Opens a world of these files as `window.game`. Returns the page, and `look` with decoded pixels. */
export async function gameOf(open, engine, files, { url = 'land.world', ...options } = {}) {
  const { page } = await open(folderWith(files), { engine });
  await page.evaluate(
    async ([url, options]) => {
      window.game = await startGame(url, options);
    },
    [url, options],
  );
  const look = async (...where) =>
    decodeDataUrl(await page.evaluate((where) => game.look(...where), where));
  return { page, look };
}

export function colorsIn({ data }) {
  const colors = new Set();
  for (let at = 0; at < data.length; at += 4) colors.add(data.subarray(at, at + 4).join());
  return [...colors];
}

/**
 * Every engine, with a world for it: `filesOf` gives a grid of like zones, 640 units a side, the
 * first at (origin, origin). Each is opaque all over, and has over 200 colours near its far corner.
 */
export const ENGINES = [
  ...FLAT_ENGINES.map((engine) => ({
    engine,
    url: 'land.world',
    filesOf: ({ columns, rows, origin }) => paintedWorld({ columns, rows, origin, mapAt: busyMap }),
  })),
  { engine: 'three', url: 'world.json', filesOf: wallOfZones },
];
