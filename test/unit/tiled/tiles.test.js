import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { cellBox } from '../../../src/content/grid.ts';
import { Flip } from '../../../src/content/palette.ts';
import { frameAt } from '../../../src/content/tileset.ts';
import {
  base64Gids,
  csvLayer,
  readZone,
  sheet,
  tileAt,
  tmj,
  tmx,
  zstd,
} from '../../support/tiled.js';

const GIDS = [1, 0, 0x8000_0003, 8];

function expectGids({ layers: [layer] }) {
  expect(tileAt(layer, 0, 0)).toEqual({
    tileset: 0,
    id: 0,
    flips: 0,
    alpha: 1,
    offsetX: 0,
    offsetY: 0,
  });
  expect(tileAt(layer, 1, 0)).toBeUndefined();
  expect(tileAt(layer, 0, 1)).toMatchObject({ id: 2, flips: Flip.horizontal });
  expect(tileAt(layer, 1, 1)).toMatchObject({ id: 7 });
}

describe('encodings', () => {
  const compressions = [
    ['', undefined],
    ['zlib', deflateSync],
    ['gzip', gzipSync],
    ['zstd', zstd],
  ];
  const xmlWith = (data) => ({
    'a.tmx': tmx(`${sheet()}<layer width="2" height="2">${data}</layer>`),
  });
  const jsonWith = (fields) => ({
    'a.tmj': tmj({
      tilesets: [{ firstgid: 1, source: 'land.tsx' }],
      layers: [{ type: 'tilelayer', width: 2, height: 2, ...fields }],
    }),
    'land.tsx': sheet(),
  });

  test('CSV', async () => {
    expectGids(await readZone(xmlWith('<data encoding="csv">\n1,0,\n2147483651, 8\n</data>')));
  });

  test('an element a tile', async () => {
    const tiles = GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>'));
    expectGids(await readZone(xmlWith(`<data>${tiles.join('\n')}</data>`)));
  });

  test('a Zstandard frame that asks for a window of terabytes', async () => {
    const data = base64Gids(GIDS, (bytes) => zstd(bytes).fill(0xff, 5, 6));
    expectGids(await readZone(jsonWith({ encoding: 'base64', compression: 'zstd', data })));
  });

  test('a JSON list', async () => {
    expectGids(await readZone(jsonWith({ data: GIDS })));
  });

  test.each(compressions)('base64 with compression "%s"', async (compression, compress) => {
    const data = base64Gids(GIDS, compress);
    const element = `<data encoding="base64" compression="${compression}">\n  ${data}\n</data>`;
    expectGids(await readZone(xmlWith(element)));
    expectGids(await readZone(jsonWith({ encoding: 'base64', compression, data })));
  });
});

describe('tile ids', () => {
  const flipsIn = async (orientation) => {
    const gids = [0x4000_0001, 0x2000_0001, 0x1000_0001, 0xf000_0001];
    const { layers } = await readZone({ 'a.tmx': tmx(sheet() + csvLayer(gids), { orientation }) });
    return gids.map((_, index) => tileAt(layers[0], index % 2, index >> 1).flips);
  };
  const mirrored = Flip.horizontal | Flip.vertical;

  test('carry flips, and the bit for hexagons is ignored elsewhere', async () => {
    const flips = [Flip.vertical, Flip.diagonal, 0, mirrored | Flip.diagonal];
    expect(await flipsIn('orthogonal')).toEqual(flips);
    expect(await flipsIn('staggered')).toEqual(flips);
  });

  test('carry turns on a hexagonal map', async () => {
    const all = mirrored | Flip.turn60 | Flip.turn120;
    expect(await flipsIn('hexagonal')).toEqual([Flip.vertical, Flip.turn60, Flip.turn120, all]);
  });

  test('belong to the tileset with the greatest first id not above them, and are kept if there is none', async () => {
    const tilesets = sheet('', { firstgid: 20 }) + sheet('', { firstgid: 5 });
    const { layers } = await readZone({ 'a.tmx': tmx(tilesets + csvLayer([20, 19, 4, 999])) });
    const tiles = [...layers[0].palette].map(({ tileset, id }) => [tileset, id]);
    expect(tiles).toEqual([
      [0, 0],
      [1, 14],
      [-1, 4],
      [0, 979],
    ]);
    expect(layers[0].planes[0].count()).toBe(4);
  });
});

describe('orientations', () => {
  const wide = { width: 3, height: 2, tilewidth: 32, tileheight: 16 };
  const hexagonal = { orientation: 'hexagonal', hexsidelength: 8 };

  // The top left corners of cells (0, 0), (1, 0) and (0, 1), then the bounds.
  test.each([
    [{ orientation: 'orthogonal' }, [0, 0, 32, 0, 0, 16], [0, 0, 96, 32]],
    [{ orientation: 'isometric' }, [16, 0, 32, 8, 0, 8], [0, 0, 80, 40]],
    [{ orientation: 'isometric', tileheight: 9 }, [16, 0.5, 32, 5, 0, 5], [0, 0, 80, 22]],
    [{ orientation: 'isometric', tilewidth: 33 }, [17, 0, 33.5, 8, 0.5, 8], [0, 0, 82, 40]],
    [{ orientation: 'staggered' }, [0, 0, 32, 0, 16, 8], [0, 0, 112, 24]],
    [
      { orientation: 'staggered', staggeraxis: 'x', staggerindex: 'even' },
      [0, 8, 16, 0, 0, 24],
      [0, 0, 64, 40],
    ],
    [{ ...hexagonal, staggerindex: 'even' }, [16, 0, 48, 0, 0, 12], [0, 0, 112, 28]],
    [{ ...hexagonal, staggeraxis: 'x' }, [0, 0, 20, 8, 0, 16], [0, 0, 72, 40]],
    [
      { ...hexagonal, staggeraxis: 'x', tilewidth: 33, hexsidelength: 9 },
      [0, 0, 21, 8, 0, 16],
      [0, 0, 75, 40],
    ],
    [{ orientation: 'oblique', skewx: -4, skewy: 2 }, [-4, 0, 28, 2, -8, 16], [-8, 0, 104, 38]],
  ])('%j', async (fields, corners, [x, y, width, height]) => {
    const body = sheet() + csvLayer('1,1,1,1,1,1', { width: 3 });
    const { layers, bounds } = await readZone({ 'a.tmx': tmx(body, { ...wide, ...fields }) });
    const boxes = [
      [0, 0],
      [1, 0],
      [0, 1],
    ].map((cell) => cellBox(layers[0].grid, ...cell));
    expect(boxes.flatMap((box) => [box.x, box.y])).toEqual(corners);
    expect(bounds).toEqual({ x, y, width, height });
  });

  test('the render order is kept', async () => {
    const { layers } = await readZone({
      'a.tmx': tmx(csvLayer('0,0,0,0'), { renderorder: 'left-up' }),
    });
    expect(layers[0].grid.order).toBe('left-up');
  });
});

describe('infinite maps', () => {
  const chunk = (x, y, gids) => `<chunk x="${x}" y="${y}" width="16" height="16">${gids}</chunk>`;
  const infinite = (chunks, fields) => ({
    'a.tmx': tmx(
      `${sheet()}<layer width="2" height="2"><data encoding="csv">${chunks}</data></layer>`,
      { infinite: 1, ...fields },
    ),
  });

  test('keep every tile of a chunk at (-16, -16)', async () => {
    const full = Array(256).fill(2);
    const { layers, bounds } = await readZone(infinite(chunk(-16, -16, full) + chunk(0, 0, full)));
    expect(layers[0].planes[0].count()).toBe(512);
    expect(tileAt(layers[0], -16, -16).id).toBe(1);
    expect(tileAt(layers[0], -1, 0)).toBeUndefined();
    expect(bounds).toEqual({ x: -256, y: -256, width: 512, height: 512 });
  });

  test('are bounded by their tiles, and framed by Tiled’s canvas', async () => {
    const { bounds, frame } = await readZone(
      infinite(chunk(-16, 16, Array(256).fill(0).with(18, 1))),
    );
    expect(bounds).toEqual({ x: -224, y: 272, width: 16, height: 16 });
    expect(frame).toEqual({ x: -256, y: 256, width: 256, height: 256 });
  });

  // Tiled 1.8 draws the cell at these places. Its picture of an isometric map begins elsewhere.
  test.each([
    [{ orientation: 'isometric' }, [24, -232]],
    [{ orientation: 'staggered' }, [-216, -120]],
    [{ orientation: 'hexagonal', hexsidelength: 8, staggeraxis: 'x' }, [-168, -240]],
  ])('put cell (-14, -15) by the stated height, not by the chunks: %j', async (fields, [x, y]) => {
    const chunks = chunk(-16, -16, Array(256).fill(0).with(18, 1));
    const { layers, bounds } = await readZone(infinite(chunks, { ...fields, height: 3 }));
    const box = { x, y, width: 16, height: 16 };
    expect([cellBox(layers[0].grid, -14, -15), bounds]).toEqual([box, box]);
  });

  test('have their stated size while they are empty', async () => {
    expect((await readZone(infinite(''))).bounds).toEqual({ x: 0, y: 0, width: 32, height: 32 });
  });
});

test('an animation stops for good at a frame of no duration', async () => {
  const frames = [100, 0, 100].map((ms, at) => `<frame tileid="${at + 1}" duration="${ms}"/>`);
  const tile = `<tile id="0"><animation>${frames.join('')}</animation></tile>`;
  const { tilesets } = await readZone({ 'a.tmx': tmx(sheet(tile)) });
  expect([0, 99, 100, 200, 1e9].map((ms) => frameAt(tilesets[0], 0, ms))).toEqual([1, 1, 2, 2, 2]);
});

describe('the old animation properties', () => {
  const properties = (values) =>
    Object.entries(values).map(
      ([name, value]) => `<property name="animation-${name}" value="${value}"/>`,
    );
  async function animationOf(values, more = '') {
    const tile = `<tile id="0"><properties>${properties(values).join('')}</properties>${more}</tile>`;
    const { tilesets } = await readZone({ 'a.tmx': tmx(sheet(tile)) });
    return tilesets[0].details.get(0).animation;
  }

  test('are frames in hundredths of a second, up to the first that lacks a half', async () => {
    const values = {
      delay1: 25,
      frame1: 5,
      frame0: 3,
      delay0: 10,
      frame2: 6,
      frame3: 7,
      delay3: 1,
    };
    expect(await animationOf(values)).toEqual([
      { id: 3, durationMs: 100 },
      { id: 5, durationMs: 250 },
    ]);
  });

  test('give way to an animation', async () => {
    const animation = '<animation><frame tileid="1" duration="7"/></animation>';
    const frames = await animationOf({ frame0: 3, delay0: 10 }, animation);
    expect(frames).toEqual([{ id: 1, durationMs: 7 }]);
  });

  test('stay mere properties where they are no numbers', async () => {
    expect(await animationOf({ frame0: 'idle', delay0: 'slow' })).toBeUndefined();
  });
});
