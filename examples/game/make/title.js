// The picture behind the title: the lighthouse at dusk, across the water.

import { ICE, Picture, PLUM, RED, randomFrom, SNOW, speck, VIOLET, WHITE } from './art/kit.js';
import { CRYSTAL, FROSTED_BOULDER, WINTER_TREES } from './art/nature.js';
import { boat, shining } from './art/seafaring.js';

const [WIDTH, HEIGHT, HORIZON] = [480, 270, 196];
const SKY = [0x14183aff, ICE[0], ICE[1], 0x3d4585ff, VIOLET[1], 0xa85a96ff, 0xe0808aff, 0xf7b58aff];
const AURORA = [0x24567aff, 0x2d7f8aff, 0x45b39aff, 0x8fe6b4ff];
const DITHER = [0.125, 0.625, 0.875, 0.375];

const noise = randomFrom(4).noise(40);
const dithered = (ramp, level, x, y) =>
  ramp[Math.min(ramp.length - 1, Math.floor(level + 0.25 + 0.5 * DITHER[(x % 2) + (y % 2) * 2]))];

function sky(x, y) {
  const hem = 70 + 16 * Math.sin(x / 52 + 2.4) + 7 * noise(x, 0) - x * 0.04;
  const rays = 3.6 - (hem - y) / (11 + 5 * noise(x * 7, 90)) - Math.max(0, 300 - x) / 42;
  if (y < hem && rays > 0) return dithered(AURORA, rays - 0.7, x, y) ?? SKY[1];
  if (y < 130 && speck(x, y) > 0.996) return speck(y, x) > 0.6 ? WHITE : SNOW[1];
  return dithered(SKY, (y / HORIZON) ** 2 * (SKY.length - 0.6), x, y);
}

function sea(x, y) {
  const out = (y - HORIZON) / (HEIGHT - HORIZON);
  const ripple = noise(x * (2.2 - out), y * 22);
  if (ripple > 0.25 + out * 0.6) return [SKY[7], SKY[6], SKY[5], ICE[3]][Math.floor(out * 4)];
  return dithered([VIOLET[1], SKY[3], ICE[1], ICE[0]], out * 3.6, x, y);
}

function mountains(x, y) {
  const ridge = (at) => HORIZON - 9 - 15 * Math.abs(noise(at * 0.7, 200)) - 2 * noise(at * 4, 300);
  if (y < ridge(x) || y >= HORIZON) return 0;
  return y < ridge(x) + 5 + 3 * noise(x * 9, 50) && ridge(x + 2) < ridge(x) ? RED[2] : PLUM[4];
}

function cape(x, y) {
  const top =
    186 + Math.max(0, 318 - x) ** 1.6 * 0.1 + Math.max(0, x - 400) * 0.08 + 2 * noise(x * 2, 9);
  const waterline = 238 + 3 * noise(x * 3, 400) + (x - 300) * 0.04;
  if (y < top || y > waterline + 1) return 0;
  if (y > waterline) return SNOW[3];
  const snowline = top + 15 + 4 * noise(x * 5, 70);
  if (y < snowline) return SNOW[y < top + 2 ? 5 : y > snowline - 3 ? 2 : 4];
  return PLUM[Math.floor(2.2 + 1.5 * noise(x * 7, y * 1.5) - (y - snowline) / 40)] ?? PLUM[0];
}

export function titlePicture() {
  const { Fir, Sapling } = WINTER_TREES;
  const picture = new Picture(WIDTH, HEIGHT).paint(
    (x, y) => cape(x, y) || mountains(x, y) || (y < HORIZON ? sky(x, y) : sea(x, y)),
  );
  const things = [
    [Sapling, 392, 142],
    [Fir, 414, 146],
    [Fir, 442, 152],
    [shining(0), 224, 30],
    [FROSTED_BOULDER, 312, 178],
    [CRYSTAL, 388, 180],
    [boat({ isMended: true }), 70, 126],
  ];
  for (const [thing, left, top] of things)
    picture.paint((x, y) => over(thing.get(x - left, y - top), picture.get(x, y)));
  return picture;
}

function over(front, back) {
  const alpha = (front & 0xff) / 255;
  const channel = (shift) =>
    Math.round(((front >>> shift) & 0xff) * alpha + ((back >>> shift) & 0xff) * (1 - alpha));
  return [8, 16, 24].reduce((color, shift) => color + channel(shift) * 2 ** shift, 0xff);
}
