// What grows or lies about.
import { PROPS, rock } from '../../../island/make/art/props.js';
import { TREES } from '../../../island/make/art/trees.js';
import {
  AMBER,
  GOLD,
  GRASS,
  HEATH,
  ICE,
  LEAF,
  NEEDLE,
  Picture,
  PLUM,
  RED,
  randomFrom,
  rowsOf,
  SEA,
  SNOW,
  STONE,
  shade,
  swapped,
  VIOLET,
  WHITE,
} from './kit.js';

function deadTree(seed, bark) {
  const random = randomFrom(seed);
  const picture = new Picture(48, 56);
  function grow(x, y, angle, length, radius) {
    const [endX, endY] = [x + Math.sin(angle) * length, y - Math.cos(angle) * length];
    for (let along = 0; along <= 1; along += 0.08) {
      const width = radius * (1 - along * 0.3);
      const [atX, atY] = [x + (endX - x) * along, y + (endY - y) * along];
      picture.ellipse(atX, atY, width, width, (u) => shade(bark, 0.45 - u * 0.45));
    }
    if (radius < 1.1) return;
    for (const side of [-1, 1])
      grow(
        endX,
        endY,
        angle * 0.7 + side * random.between(0.4, 0.85),
        length * 0.72,
        radius * 0.64,
      );
  }
  picture.ellipse(24, 50, 5.5, 2, (u) => shade(bark, 0.3 - u * 0.4));
  grow(24, 48, random.between(-0.15, 0.15), 15, 3.4);
  return picture.outline(bark[0]).shadow(26, 50, 12, 4);
}

/** Snow lies on whatever faces the sky or the light. */
export function snowedOn(picture, lit = []) {
  const isOpaque = (x, y) => (picture.get(x, y) & 0xff) === 0xff;
  return picture.recolored((color, x, y) => {
    if (!isOpaque(x, y) || !isOpaque(x, y - 1)) return color;
    if (!isOpaque(x, y - 2) || !isOpaque(x, y - 3)) return SNOW[5];
    return lit.includes(color) ? SNOW[3 + lit.indexOf(color) * 2] : color;
  });
}

const CRIMSON = [AMBER[0], 0x7a2a3cff, RED[0], 0xc4453fff, 0xe0703fff, AMBER[4]];
const DEAD = [PLUM[0], PLUM[2], PLUM[4], PLUM[5]];

export const SUMMER_TREES = {
  ...TREES,
  rowan: swapped(TREES.beech, LEAF, CRIMSON),
  snag: deadTree(3, DEAD),
  gnarl: deadTree(8, DEAD),
};

export const WINTER_TREES = {
  Fir: snowedOn(TREES.pine, NEEDLE.slice(3)),
  Sapling: snowedOn(TREES.youngPine, NEEDLE.slice(3)),
  Snag: deadTree(5, [ICE[0], SNOW[0], SNOW[2], SNOW[5]]),
};

export const STONE_PILE = rock([
  [11, 12, 8],
  [17, 17, 4.5],
  [6, 17, 4],
]);

const NUGGET = ['.yw', 'yya', 'aa'];
export const ORE = [
  [6, 8],
  [12, 6],
  [11, 13],
  [16, 15],
  [4, 15],
].reduce(
  (picture, [x, y]) => picture.stamp(NUGGET, { w: WHITE, y: AMBER[4], a: AMBER[2] }, x, y),
  swapped(STONE_PILE, STONE, [PLUM[0], PLUM[2], PLUM[3], PLUM[4], PLUM[5]]),
);

export const CRYSTAL = (() => {
  const picture = new Picture(24);
  for (const [x, top, half] of [
    [12, 2, 3],
    [6, 10, 2],
    [18, 8, 2],
  ]) {
    picture.rect(x - half, top, half * 2, 20 - top, (across, down) => {
      if (Math.abs(across + 0.5 - half) > down * 0.7 + 0.5) return 0;
      return across >= half ? ICE[4] : down < 6 ? WHITE : ICE[5];
    });
  }
  return picture.outline(ICE[2]).shadow(13, 20, 10, 3);
})();

export const sprigs = (rows, inks, places) =>
  places.reduce((picture, [x, y]) => picture.stamp(rowsOf(rows), inks, x, y), new Picture(16));

// biome-ignore format: a table
export const GROUND_DETAILS = {
  heather: sprigs('.v.v vpvp .g.g ..g.', { v: VIOLET[3], p: VIOLET[2], g: HEATH[1] }, [[1, 2], [9, 6], [3, 11]]),
  leaves: sprigs('rr .ra', { r: AMBER[2], a: AMBER[4] }, [[2, 2], [10, 5], [5, 11], [12, 13]]),
  wheat: sprigs('.y.. ya.y .aya yaa. .aya .gg. .g.g', { y: AMBER[5], a: AMBER[4], g: GOLD[0] }, [[0, 0], [4, 1], [8, 0], [12, 1], [0, 9], [4, 8], [8, 9], [12, 8]]),
  cabbage: sprigs('.lll. lhhll glhlg .ggg.', { h: LEAF[5], l: LEAF[4], g: LEAF[2] }, [[1, 1], [9, 1], [3, 9], [11, 9]]),
  lily: sprigs('.gp.. gpwpg ggpgg .ddd.', { g: GRASS[2], d: SEA[0], p: RED[2], w: WHITE }, [[2, 3], [9, 10]]),
};

export const FROSTED_BOULDER = snowedOn(PROPS.boulder, STONE.slice(3));
