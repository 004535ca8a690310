import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { bake } from '../../src/tools/bake/bake.ts';
import { render } from '../../src/tools/render/render.ts';
import { decodeDataUrl, useBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';
import { map, objectLayer, SHEET, TILESET, tileLayer } from '../support/painted-world.js';
import { shareThatDiffers } from '../support/pictures.js';
import { png } from '../support/png.js';
import { FLAT_ENGINES } from '../support/views.js';

const { open } = useBrowser();

const SIZE = 36;
const FLIPS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => bits * 2 ** 29);
const scattered =
  (count, first = 1) =>
  (column, row) =>
    first + ((column * 5 + row * 3) % count) + FLIPS[(column + row * 2) % 8];

/** Twelve images, more than one batch takes, each larger than a cell. */
const TALL = Array.from({ length: 12 }, (_, id) => ({ id, image: `../art/tall${id}.png` }));
const FORMATS = ['jpeg', 'webp'];
const turned = (format) =>
  sharp(SHEET).withMetadata({ orientation: 2 }).toFormat(format, { lossless: true }).toBuffer();
const ART = {
  'art/land.png': SHEET,
  'art/land.tsj': TILESET,
  'art/noise.png': png(61, 47, (x, y) => [x * 4, y * 5, (x * y * 37) % 256]),
  ...Object.fromEntries(
    await Promise.all(FORMATS.map(async (format) => [`art/land.${format}`, await turned(format)])),
  ),
  ...Object.fromEntries(
    TALL.map(({ id }) => [`art/tall${id}.png`, png(24, 40, (x, y) => [id * 20, x * 10, y * 6])]),
  ),
};
const tall = {
  tilesets: [{ firstgid: 1, name: 'tall', tilewidth: 24, tileheight: 40, tiles: TALL }],
};
const ground = tileLayer(SIZE, scattered(4));
const tallTiles = (fields) => map(SIZE, [tileLayer(SIZE, scattered(12))], { ...tall, ...fields });
const over = (fields) =>
  map(SIZE, [ground, tileLayer(SIZE, scattered(2, 3), { name: 'Top', ...fields })]);
const hexagons = { orientation: 'hexagonal', hexsidelength: 8, staggerindex: 'odd' };

/** A map whose tilesets cut one image into tiles of a cell's size, each in its own way. */
function cutUp(tilewidth, tileheight, layer, fields) {
  const sheet = { image: '../art/noise.png', tilewidth, tileheight };
  const tilesets = [0, 1, 2].map((at) => {
    return { ...sheet, firstgid: 1 + 100 * at, name: `cut${at}`, margin: at, spacing: 2 - at };
  });
  return map(SIZE, [layer], { tilewidth, tileheight, tilesets, ...fields });
}
const ofThreeSheets = (flips) => (column, row) =>
  (scattered(12)(column, row) % 2 ** 29) + 100 * (row % 3) + flips[(column + row) % flips.length];
const MIRRORS = [0, 2, 4, 6].map((at) => FLIPS[at]);
const islands = [-80, -48, 0, 16, 64].flatMap((x) =>
  [-64, 32, 80].map((y) => ({ ...tileLayer(16, ofThreeSheets(FLIPS)), x, y })),
);

const GRIDS = {
  'flipped tiles': map(SIZE, [ground]),
  'sheets with margins and spacing': cutUp(9, 9, tileLayer(SIZE, ofThreeSheets(FLIPS))),
  'mirrored oblong tiles': cutUp(12, 7, tileLayer(SIZE, ofThreeSheets(MIRRORS))),
  'turned oblong tiles': cutUp(12, 7, tileLayer(SIZE, ofThreeSheets(FLIPS))),
  'more tiles than a batch takes': {
    ...cutUp(4, 4, tileLayer(100, scattered(90))),
    width: 100,
    height: 100,
  },
  'many chunks on both sides of zero': cutUp(
    3,
    3,
    { type: 'tilelayer', name: 'Ground', width: 160, height: 160, chunks: islands },
    { infinite: true },
  ),
  'tall tiles across chunks': tallTiles({}),
  'tall tiles drawn left-up': tallTiles({ renderorder: 'left-up' }),
  isometric: tallTiles({ orientation: 'isometric' }),
  'isometric, of an odd size': tallTiles({
    orientation: 'isometric',
    tilewidth: 15,
    tileheight: 9,
  }),
  staggered: tallTiles({ orientation: 'staggered', staggeraxis: 'y', staggerindex: 'even' }),
  oblique: tallTiles({ orientation: 'oblique', skewx: 4, skewy: -2 }),
  hexagonal: map(SIZE, [tileLayer(SIZE, (column) => 1 + (column % 4))], {
    ...hexagons,
    staggeraxis: 'x',
  }),
};

const STYLES = {
  'opacity, tint and offset': over({ opacity: 0.5, tintcolor: '#ff8040', offsetx: 5, offsety: 3 }),
  ...Object.fromEntries(
    ['add', 'multiply', 'screen', 'overlay', 'darken', 'difference'].map((mode) => [
      `blend mode ${mode}`,
      over({ mode }),
    ]),
  ),
  'a transparent colour': map(SIZE, [ground], {
    tilesets: [{ ...TILESET, firstgid: 1, image: '../art/land.png', transparentcolor: '#00a000' }],
  }),
  ...Object.fromEntries(
    FORMATS.map((format) => [
      `${format} with an Exif orientation and a transparent colour`,
      map(SIZE, [ground], {
        tilesets: [
          { ...TILESET, firstgid: 1, image: `../art/land.${format}`, transparentcolor: '#00a000' },
        ],
      }),
    ]),
  ),
  'objects, by depth': map(SIZE, [
    objectLayer(
      [90, 70, 80, 80].map((y, at) => ({
        id: at + 1,
        gid: 4 + FLIPS[at * 2],
        x: 50 + at * 9,
        y,
        width: 32,
        height: 48,
        rotation: at * 90,
      })),
    ),
  ]),
  'a repeating image': map(SIZE, [
    {
      type: 'imagelayer',
      name: 'Sky',
      image: '../art/tall3.png',
      repeatx: true,
      offsetx: 7,
      offsety: 20,
    },
  ]),
};

const halfway = { offsetx: -0.5, offsety: 1.5 };
const sprites = (x, y, fields) =>
  FLIPS.map((flips, at) => ({ id: at + 1, gid: 4 + flips, x: x + at * 40, y, ...fields }));
const picture = { type: 'imagelayer', name: 'Sky', image: '../art/tall3.png', ...halfway };
const HALVES = {
  'a tile layer': map(SIZE, [{ ...ground, ...halfway }]),
  objects: map(SIZE, [objectLayer(sprites(20.5, 40.5))]),
  'objects of an odd width, by their middle': map(SIZE, [objectLayer(sprites(20, 40))], {
    tilesets: [
      {
        ...TILESET,
        firstgid: 1,
        image: '../art/land.png',
        tilewidth: 15,
        tileheight: 15,
        objectalignment: 'center',
      },
    ],
  }),
  'turned objects': map(SIZE, [objectLayer(sprites(20.5, 40.5, { rotation: 90 }))]),
  'objects that meet there': map(SIZE, [
    objectLayer([
      { id: 1, gid: 1, x: 20, y: 40, width: 16.5, height: 16 },
      { id: 2, gid: 2, x: 36.5, y: 40, width: 16, height: 16 },
    ]),
  ]),
  'an image': map(SIZE, [picture]),
  'a repeating image': map(SIZE, [{ ...picture, repeatx: true }]),
};

const CASES = FLAT_ENGINES.flatMap((engine) => [
  [engine, 'grids', GRIDS],
  [engine, 'styles', STYLES],
  [engine, 'what lies on half pixels', HALVES],
]);

test.each(CASES)('%s draws %s as render does', async (engine, _, maps) => {
  const names = Object.keys(maps);
  const files = names.map((name, at) => [`maps/${at}.tmj`, maps[name]]);
  const folder = folderWith({ ...ART, ...Object.fromEntries(files) });
  const { page } = await open(folder, { engine });
  for (const [at, [file]] of files.entries()) {
    const expected = await render(join(folder, file), { zone: String(at) });
    expect(expected.data.some((value) => value > 0)).toBe(true);
    const urls = [file];
    // A view cannot tell a baked zone from another, so one engine is enough for that.
    if (engine === 'pixi') {
      await bake(join(folder, file), join(folder, `baked${at}`));
      urls.push(`baked${at}/`);
    }
    for (const url of urls) {
      const actual = decodeDataUrl(await page.evaluate((url) => drawZone(url), url));
      const label = `${names[at]}, from ${url}`;
      expect.soft([actual.width, actual.height], label).toEqual([expected.width, expected.height]);
      expect.soft(shareThatDiffers(actual, expected), label).toBe(0);
    }
  }
});
