import { deflateSync } from 'node:zlib';

const word = (value) => [value & 0xff, (value >> 8) & 0xff];
const dword = (value) => [...word(value), ...word(value >> 16)];
const zeros = (length) => Array(length).fill(0);
const NAME = [...word(1), 0x61];

function block(...parts) {
  const bytes = parts.flat();
  return [...dword(bytes.length + 4), ...bytes];
}

const chunk = (type, ...parts) => block(word(type), ...parts);
const deflated = (bytes) => [...deflateSync(Uint8Array.from(bytes))];

/** An Aseprite file. Each frame is a list of the chunks that the functions below give. */
export function aseprite({ width = 1, height = 1, bits = 32, flags = 1, clear = 0 }, ...frames) {
  const size = [frames.length, width, height, bits].flatMap(word);
  const header = [...word(0xa5e0), ...size, ...dword(flags), ...zeros(10), clear, ...zeros(99)];
  const blocks = frames.map((chunks) =>
    block(word(0xf1fa), word(chunks.length), zeros(8), ...chunks),
  );
  return Uint8Array.from(block(header, ...blocks));
}

export function layerChunk({ flags = 1, type = 0, level = 0, blend = 0, opacity = 255 } = {}) {
  const fields = [flags, type, level, 0, 0, blend].flatMap(word);
  return chunk(0x2004, fields, opacity, zeros(3), NAME, type === 2 ? dword(0) : []);
}

function cel(layer, type, { x = 0, y = 0, opacity = 255, z = 0 }, ...body) {
  const place = [layer, x, y].flatMap(word);
  return chunk(0x2005, place, opacity, word(type), word(z), zeros(5), ...body);
}

export function imageCel(layer, pixels, { width = 1, height = 1, raw, ...more } = {}) {
  const bytes = pixels.flat();
  return cel(layer, raw ? 0 : 2, more, word(width), word(height), raw ? bytes : deflated(bytes));
}

export const linkedCel = (layer, frame) => cel(layer, 1, {}, word(frame));

export const TileFlip = { x: 0x8000_0000, y: 0x4000_0000, diagonal: 0x2000_0000 };

/** One row of tiles. */
export function tilemapCel(layer, tiles) {
  const masks = [0x1fff_ffff, ...Object.values(TileFlip)].flatMap(dword);
  const size = [tiles.length, 1, 32].flatMap(word);
  return cel(layer, 3, {}, size, masks, zeros(10), deflated(tiles.flatMap(dword)));
}

export function tilesetChunk(side, tiles) {
  const data = deflated(tiles.flat(2));
  const fields = [...[0, 6, tiles.length].flatMap(dword), ...word(side), ...word(side)];
  return chunk(0x2023, fields, zeros(16), NAME, dword(data.length), data);
}

export function paletteChunk(colors) {
  const range = [colors.length, 0, colors.length - 1].flatMap(dword);
  return chunk(0x2019, range, zeros(8), ...colors.map((color) => [...word(1), ...color, ...NAME]));
}

export const oldPaletteChunk = (type, skip, colors) =>
  chunk(type, word(1), skip, colors.length, ...colors);
