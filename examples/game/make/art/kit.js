// What all of the game's art is drawn with: the island's palette and tools, and a few more.
import { AMBER } from '../../../island/make/art/palette.js';
import { Picture } from '../../../island/make/art/picture.js';

export * from '../../../island/make/art/palette.js';
export * from '../../../island/make/art/picture.js';
export { randomFrom } from '../../../island/make/random.js';

export const INK = 0x14131fff;
export const WHITE = 0xfffdf2ff;
export const BONE = [0x8f8877ff, 0xc2b9a0ff, 0xebe3ccff];
export const GOLD = [0x8f8a3cff, 0xa99c42ff, 0xbfae4bff, 0xd4c05cff];
export const HEATH = [0x353a52ff, 0x4a5868ff, 0x566b6cff, 0x62796fff, 0x739070ff];
export const PLUM = [0x262238ff, 0x37314dff, 0x443d5eff, 0x524a6eff, 0x6d6289ff, 0x978bb0ff];
export const VIOLET = [0x3b2457ff, 0x6b3f96ff, 0x9a62c4ff, 0xc795e0ff];
export const CRAG = [0x453c4eff, 0x675a63ff, 0x877876ff, 0xa3968aff, 0xb8ad9bff, 0xd2c9b4ff];
export const SNOW = [0x5d6fa8ff, 0x8c9fd0ff, 0xaebfe4ff, 0xc7d5f0ff, 0xdae5f8ff, 0xf6faffff];
export const ICE = [0x1b2b57ff, 0x223a6bff, 0x2c5083ff, 0x3f76a3ff, 0x74b4d2ff, 0xb5e6f0ff];

export const range = (length) => Array.from({ length }, (_, index) => index);

/** A repeatable number from 0 to 1 for a place. */
export function speck(x, y) {
  const wave = Math.sin(x * 127.1 + y * 311.7) * 43_758.545;
  return wave - Math.floor(wave);
}

export const faded = (color, alpha) => ((color & 0xffffff00) | Math.round(alpha * 255)) >>> 0;

/** A copy with the colours of one ramp swapped for those of another. */
export function swapped(picture, from, to) {
  return picture.recolored((color) => to[from.indexOf(color)] ?? color);
}

/** A copy on a larger canvas, standing on the middle of its bottom edge. */
export function standing(picture, width, height) {
  const left = (width - picture.width) / 2;
  return new Picture(width, height).draw(picture, left, height - picture.height);
}

/** Rows of letters, with an outline around them. */
export function drawn(rows, inks, outline) {
  const width = Math.max(...rows.map(({ length }) => length));
  return new Picture(width + 2, rows.length + 2).stamp(rows, inks, 1, 1).outline(outline);
}

export const withMirror = (rows) => rows.map((row) => row + [...row].reverse().join(''));

/** Bands of light behind what has been drawn. */
export function glow(picture, x, y, radius, color = AMBER[4], strength = 0.3) {
  return picture.ellipse(x, y, radius, radius * 0.8, (u, v, pixelX, pixelY) => {
    const band = Math.ceil((1 - Math.hypot(u, v)) * 4) / 4;
    return !picture.get(pixelX, pixelY) && faded(color, strength * band ** 1.5);
  });
}

/** Courses of bricks, tiles or planks, as a colour for `rect`. */
export function courses(length, height, [joint, dark, face, light]) {
  return (x, y) => {
    const row = Math.floor(y / height);
    const along = x + (row % 2) * Math.floor(length / 2);
    if (y % height === height - 1 || along % length === length - 1) return joint;
    const tone = speck(Math.floor(along / length), row);
    if (y % height === 0 && tone > 0.25) return light;
    return tone < 0.25 ? dark : face;
  };
}
