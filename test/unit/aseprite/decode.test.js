import { describe, expect, test } from 'vitest';
import { decodeAseprite, isAseprite } from '../../../src/platform/aseprite/decode-aseprite.ts';
import {
  aseprite,
  imageCel,
  layerChunk,
  linkedCel,
  oldPaletteChunk,
  paletteChunk,
  TileFlip,
  tilemapCel,
  tilesetChunk,
} from '../../support/aseprite.js';
import { expectReadOrRefused, mutatedBytes } from '../../support/mutations.js';
import { png } from '../../support/png.js';

const file = 'file:///art.aseprite';
const RED = [255, 0, 0, 255];
const GREEN = [0, 255, 0, 255];
const BLUE = [0, 0, 255, 255];
const NONE = [0, 0, 0, 0];

async function pixelsOf(header, ...frames) {
  const { data } = await decodeAseprite(aseprite(header, ...frames), file);
  return Array.from({ length: data.length / 4 }, (_, at) => [...data.subarray(at * 4, at * 4 + 4)]);
}

test('a file is known by its magic number', () => {
  expect([aseprite({}, []), png(1, 1, () => RED), []].map(isAseprite)).toEqual([
    true,
    false,
    false,
  ]);
});

describe('cels', () => {
  test.each([false, true])('lie at their place, cut to the canvas (raw: %s)', async (raw) => {
    const cel = imageCel(0, [RED, GREEN, BLUE, RED], { width: 2, height: 2, x: -1, y: 1, raw });
    const later = [imageCel(0, [BLUE])];
    const pixels = await pixelsOf({ width: 2, height: 2 }, [layerChunk(), cel], later);
    expect(pixels).toEqual([NONE, NONE, GREEN, NONE]);
  });

  test('may link to another frame', async () => {
    const first = [layerChunk(), linkedCel(0, 1)];
    expect(await pixelsOf({}, first, [imageCel(0, [BLUE])])).toEqual([BLUE]);
  });

  test('may be tilemaps, with flips', async () => {
    const tiles = tilesetChunk(2, [Array(4).fill(NONE), [RED, GREEN, BLUE, NONE]]);
    const { x, y, diagonal } = TileFlip;
    const cel = tilemapCel(0, [0, 1, 1 | x, 1 | y, 1 | diagonal, 1 | diagonal | x]);
    const pixels = await pixelsOf({ width: 12, height: 2 }, [tiles, layerChunk({ type: 2 }), cel]);
    const letters = pixels.map((pixel) => 'rgb'[pixel.indexOf(255)] ?? '.').join('');
    expect([letters.slice(0, 12), letters.slice(12)]).toEqual(['..rggrb.rbbr', '..b..brgg..g']);
  });

  test('move among the layers by their z-index', async () => {
    const chunks = [layerChunk(), layerChunk(), imageCel(0, [RED], { z: 1 }), imageCel(1, [BLUE])];
    expect(await pixelsOf({}, chunks)).toEqual([RED]);
  });
});

describe('colour modes', () => {
  const indices = imageCel(0, [0, 1, 2], { width: 3 });
  const indexed = { width: 3, bits: 8, clear: 1 };

  test('greyscale', async () => {
    const chunks = [layerChunk(), imageCel(0, [90, 200, 7, 255], { width: 2 })];
    expect((await pixelsOf({ width: 2, bits: 16 }, chunks)).flat()).toEqual([
      90, 90, 90, 200, 7, 7, 7, 255,
    ]);
  });

  test('indexed, where only a background shows the transparent index', async () => {
    const palettes = [paletteChunk([RED, GREEN, BLUE]), oldPaletteChunk(4, 0, [[9, 9, 9]])];
    const on = (flags) => pixelsOf(indexed, [...palettes, layerChunk({ flags }), indices]);
    expect(await on(1)).toEqual([RED, NONE, BLUE]);
    expect(await on(9)).toEqual([RED, GREEN, BLUE]);
  });

  test.each([
    [0x04, 255],
    [0x11, 63],
  ])('indexed by an old palette of type %d', async (type, full) => {
    const palette = oldPaletteChunk(type, 2, [[0, 0, full]]);
    expect((await pixelsOf(indexed, [palette, layerChunk(), indices]))[2]).toEqual(BLUE);
  });
});

describe('layers', () => {
  test('hidden layers, hidden groups and reference layers are left out', async () => {
    const layers = [
      { flags: 0, type: 1 },
      { type: 1, level: 1 },
      { level: 2 },
      { flags: 0 },
      { flags: 65 },
      { type: 1 },
      { level: 1 },
    ];
    const cels = [2, 3, 4, 6].map((layer, x) => imageCel(layer, [RED], { x }));
    const pixels = await pixelsOf({ width: 4 }, [...layers.map(layerChunk), ...cels]);
    expect(pixels).toEqual([NONE, NONE, NONE, RED]);
  });

  test('a layer’s opacity multiplies its cel’s, where the header says that it has one', async () => {
    const chunks = [layerChunk({ opacity: 128 }), imageCel(0, [RED], { opacity: 128 })];
    expect(await pixelsOf({}, chunks)).toEqual([[255, 0, 0, 64]]);
    expect(await pixelsOf({ flags: 0 }, chunks)).toEqual([[255, 0, 0, 128]]);
  });

  test('a group fades as one picture, where the header says so', async () => {
    const layers = [{ type: 1, opacity: 51 }, { level: 1 }, { level: 1 }].map(layerChunk);
    const chunks = [...layers, imageCel(1, [RED]), imageCel(2, [BLUE])];
    expect(await pixelsOf({ flags: 3 }, chunks)).toEqual([[0, 0, 255, 51]]);
    expect(await pixelsOf({}, chunks)).toEqual([BLUE]);
  });

  test.each([
    ['normal', 0, [51, 153, 255]],
    ['multiply', 1, [41, 61, 51]],
    ['screen', 2, [214, 194, 255]],
    ['overlay', 3, [173, 122, 102]],
    ['darken', 4, [51, 102, 51]],
    ['lighten', 5, [204, 153, 255]],
    ['colour dodge', 6, [255, 255, 255]],
    ['colour burn', 7, [0, 0, 51]],
    ['hard light', 8, [82, 133, 255]],
    ['soft light', 9, [180, 114, 114]],
    ['difference', 10, [153, 51, 204]],
    ['exclusion', 11, [173, 133, 204]],
    ['hue', 12, [65, 142, 218]],
    ['saturation', 13, [230, 94, 26]],
    ['colour', 14, [44, 146, 248]],
    ['luminosity', 15, [211, 109, 58]],
    ['addition', 16, [255, 255, 255]],
    ['subtract', 17, [153, 0, 0]],
    ['divide', 18, [255, 170, 51]],
  ])('%s blends on a backdrop and is plain off it', async (_, blend, rgb) => {
    const source = [51, 153, 255, 255];
    const cels = [imageCel(0, [204, 102, 51, 255]), imageCel(1, [source, source], { width: 2 })];
    const pixels = await pixelsOf({ width: 2 }, [layerChunk(), layerChunk({ blend }), ...cels]);
    expect(pixels).toEqual([[...rgb, 255], source]);
  });
});

describe('bad input', () => {
  const one = (...chunks) => aseprite({}, [layerChunk(), ...chunks]);

  test.each([
    ['cut short', one(imageCel(0, [RED])).slice(0, -3), 'bad-file', /cut short/],
    ['of no known depth', aseprite({ bits: 24 }, []), 'bad-file', /header/],
    ['short of pixels', one(imageCel(0, [RED], { width: 2 })), 'bad-file', /cut short/],
    ['that inflates too far', one(imageCel(0, Array(9000).fill(RED))), 'bad-file', /inflates/],
    ['with a cel linked to itself', one(linkedCel(0, 0)), 'bad-file', /damaged cel/],
    ['without its tileset', one(tilemapCel(0, [1])), 'bad-file', /another file/],
    ['too wide', aseprite({ width: 60_000, height: 60_000 }, []), 'too-large', /pixels/],
    ['nested too deep', one(layerChunk({ level: 65 })), 'too-large', /nesting/],
  ])('a file %s is refused by name', async (_, bytes, code, reason) => {
    const refusal = { code, file, reason: expect.stringMatching(reason) };
    await expect(decodeAseprite(bytes, file)).rejects.toMatchObject(refusal);
  });

  test('fuzzing', () => {
    const chunks = [
      paletteChunk([NONE, RED]),
      tilesetChunk(1, [[0], [1]]),
      ...[{ type: 1 }, { level: 1, blend: 12 }, { type: 2 }, {}].map(layerChunk),
      imageCel(1, [1, 0], { width: 2, raw: true }),
      tilemapCel(2, [1, 0]),
      linkedCel(3, 1),
    ];
    const bytes = aseprite({ width: 2, bits: 8, flags: 3 }, chunks, [imageCel(3, [1])]);
    return expectReadOrRefused(mutatedBytes(bytes), (input) => decodeAseprite(input, file), 2000);
  });
});
