import { randomFrom } from '../random.js';
import { AMBER, LEAF, RED, STONE, shade, WOOD } from './palette.js';
import { Picture, rowsOf } from './picture.js';
import { clump } from './trees.js';

const SIZE = 24;
const MIDDLE = SIZE / 2;

/** `lumps` are [x, y, radius], from back to front. */
export function rock(lumps) {
  const picture = new Picture(SIZE);
  for (const [x, y, radius] of lumps) {
    picture.ellipse(x, y, radius, radius * 0.95, (u, v) => {
      if (v > 0.7 || Math.abs(u) * 0.8 - v > 1.05) return 0;
      const belowTop = v + 0.15 + Math.abs(u + 0.1) * 0.45;
      if (belowTop < 0) return belowTop > -0.2 && u < 0.1 ? STONE[4] : STONE[3];
      return shade(STONE, u > 0.15 || v > 0.55 ? 0 : 0.3);
    });
  }
  return picture.outline(STONE[0]).shadow(MIDDLE + 1, 19.5, 10.5, 3.5);
}

function bush(seed, berries) {
  const random = randomFrom(seed);
  const look = { radius: 4.5, ramp: LEAF, light: 0.55, noise: random.noise(4) };
  const picture = new Picture(SIZE);
  clump(picture, { ...look, x: MIDDLE, y: 11, light: 0.7 });
  clump(picture, { ...look, x: MIDDLE + 3.5, y: 15 });
  clump(picture, { ...look, x: MIDDLE - 3.5, y: 15 });
  for (let count = 0; count < berries; count++) {
    picture.stamp(['lr', 'rr'], { l: RED[2], r: RED[1] }, 6 + count * 3, 10 + random.below(7));
  }
  return picture.outline(LEAF[0]).shadow(MIDDLE + 1, 19.5, 10, 3.5);
}

const CLOSED_LID = rowsOf(`
  .hgllllllllgh.
  lhgllllllllghl
  whgwwwwwwwwghw
  whgwwwwwwwwghw
  dggdddhhdddggd
`);
const OPEN_LID = rowsOf(`
  .hgllllllllgh.
  wgddddddddddgw
  wgddddddddddgw
  wgddddddddddgw
  .oooooooooooo.
  hooooooooooooh
  hooooooooooooh
  hhhhhhhhhhhhhh
`);
const BOX = rowsOf(`
  ooooohoogooooo
  whgwwghhgwwghw
  whgwwwggwwwghw
  dggddddddddggd
  dggddddddddggd
`);

function chest(lid) {
  const [o, d, w, l] = WOOD;
  const rows = [...lid, ...BOX];
  return new Picture(SIZE)
    .stamp(rows, { o, d, w, l, g: AMBER[3], h: AMBER[5] }, 5, 20 - rows.length)
    .outline(o)
    .shadow(MIDDLE + 1, 20, 10, 3);
}

export const PROPS = {
  boulder: rock([[12, 14, 8.5]]),
  rocks: rock([
    [10, 14, 6.5],
    [16, 17, 4.5],
  ]),
  bush: bush(1, 0),
  berryBush: bush(2, 4),
  closedChest: chest(CLOSED_LID),
  openChest: chest(OPEN_LID),
};
