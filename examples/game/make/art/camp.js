// What people have put up out of doors.
import { roof } from './buildings.js';
import {
  AMBER,
  BONE,
  courses,
  drawn,
  EARTH,
  GOLD,
  GRASS,
  INK,
  Picture,
  RED,
  range,
  rowsOf,
  SAND,
  SEA,
  SHADOW,
  STONE,
  speck,
  standing,
  WOOD,
  withMirror,
} from './kit.js';

// biome-ignore format: a table
const INKS = { o: WOOD[0], d: WOOD[1], w: WOOD[2], l: WOOD[3], e: EARTH[3], s: STONE[1], m: STONE[2], t: STONE[3], h: STONE[4], g: GRASS[0], b: BONE[2] };

function logEnd(picture, x, y) {
  picture.ellipse(x, y, 3.2, 3.2, (u, v) => {
    const out = Math.hypot(u, v);
    return out > 0.72 ? WOOD[1] : EARTH[out < 0.3 ? 1 : 3];
  });
}

function storehouse() {
  const picture = new Picture(64);
  picture.rect(8, 34, 48, 27, (_, y) => (y < 4 ? WOOD[0] : WOOD[[3, 2, 2, 1][y % 4]]));
  for (const y of range(5)) for (const x of [9, 55]) logEnd(picture, x, 41 + y * 4.3);
  picture.rect(21, 39, 22, 22, WOOD[3]).rect(23, 41, 18, 20, WOOD[0]);
  for (const [x, y] of [
    [27, 58],
    [32, 58],
    [29.5, 53.5],
  ])
    logEnd(picture, x, y);
  picture.ellipse(38, 57, 3.5, 4.5, (u, v) => SAND[u + v > 0.3 ? 0 : 2]);
  const straw = [GOLD[0], AMBER[3], AMBER[4], AMBER[5]];
  const thatch = (x, y) =>
    straw[
      Math.min(3, Math.floor(((y + speck(x, y >> 3) * 3) % 9) / 3.4 + speck(x, 0) * 0.9 + 0.6))
    ];
  roof(picture, {
    middle: 32,
    top: 8,
    bottom: 37,
    half: 31,
    slope: 0.33,
    colorAt: thatch,
    eaves: [AMBER[2], AMBER[5]],
  });
  picture.rect(10, 6, 44, 3, (x, y) => (x % 8 === 5 ? EARTH[3] : WOOD[3 - y]));
  return picture.outline(WOOD[0]).shadow(33, 59, 31, 5);
}

/** Seen from its door, with its ridge running back. */
function tent([dark, mid]) {
  const picture = new Picture(64);
  for (let back = 14; back >= 0; back--) {
    const isStripe = Math.floor(back / 4) % 2 === 1;
    picture.rect(12, 35 - back, 40, 25, (x, y) => {
      const out = Math.abs(x - 19.5);
      if (out > 0.6 + y * 0.76) return 0;
      if (back > 0) return isStripe ? SAND[x < 20 ? 4 : 1] : x < 20 ? mid : dark;
      if (out > y * 0.76 - 1) return WOOD[1];
      if (out < (y - 7) * 0.36) return y > 21 ? WOOD[0] : INK;
      return SAND[out < (y - 3) * 0.4 ? 4 : x < 20 ? 2 : 1];
    });
  }
  picture.rect(31, 31, 2, 5, WOOD[3]).rect(31, 18, 2, 4, WOOD[3]);
  return picture.outline(WOOD[0]).shadow(34, 57, 25, 6);
}

export const CAMP = {
  storehouse: storehouse(),
  redTent: tent(RED),
  blueTent: tent([SEA[0], SEA[2]]),
};

/** The left half of something that stands on the ground. */
function prop(half, outline = WOOD[0]) {
  const shape = drawn(withMirror(rowsOf(half)), INKS, outline);
  const picture = new Picture(24).draw(shape, 12 - shape.width / 2, 22 - shape.height);
  return picture.shadow(13, 21, shape.width / 2 + 1, 2.5);
}

export const CRATE = prop(
  'eeeeee ewllll ewllll eeeeee dddddd lwdwww ldlwww lwdlww lwwdll lwwwdl llllll',
);
export const BARREL = prop(
  '..wwww .wllll .wleee .dwlll .swwww wlsmtt wlwlwl wlwlwl wlwlwl .smmtt .dwdwl ..dwdw',
);

export const FIXTURES = {
  crate: CRATE,
  barrel: BARREL,
  logs: (() => {
    const picture = new Picture(24)
      .rect(6, 8, 12, 8, (x) => WOOD[x % 6 < 3 ? 3 : 2])
      .rect(3, 13, 18, 4, WOOD[2]);
    for (const [x, y] of [
      [6, 18],
      [12, 18],
      [18, 18],
      [9, 13],
      [15, 13],
    ])
      logEnd(picture, x, y);
    return picture.outline(WOOD[0]).shadow(13, 21, 11, 2.5);
  })(),
  sign: prop(
    '.......l eeeeeeee llllllll lldddldd llllllll llddlddd wwwwwwww .......d .......w .......w .......w',
  ),
  grave: prop('..hhh .httt htttt httts httss httts httts mtttt mmttt gmmmm ggmgm', STONE[0]),
  cross: prop('....h ....t ....t hhhht mmmmt ....t ....t ....t ....m ..htt .gmgm', STONE[0]),
  pillar: prop(
    '.h... .thh. .mtth .mtmt .mtmt .mtmt .mtmt .mtmt .mtmt .gtmt .ggmt hhhhh mmmmm',
    STONE[0],
  ),
};

/** Planks that lie across the way, which runs east. `edge` is -1 or 1 where it has a rail. */
function bridge(edge) {
  const picture = new Picture(16).rect(0, 0, 16, 16, (x, y) =>
    courses(40, 4, [WOOD[1], WOOD[3], EARTH[1], EARTH[2]])(y, x),
  );
  if (edge === 0) return picture;
  const top = edge < 0 ? 0 : 11;
  picture.rect(0, top, 16, 5, (_, y) => [WOOD[0], EARTH[3], WOOD[2], WOOD[0], WOOD[1]][y]);
  return picture.rect(6, top, 4, 5, (x, y) =>
    x % 3 === 0 || y === 4 ? WOOD[0] : y < 2 ? EARTH[3] : WOOD[3],
  );
}

const turned = (picture) => new Picture(16).paint((x, y) => picture.get(y, x));

export const TIMBER = {
  bridgeNorth: bridge(-1),
  bridge: bridge(0),
  bridgeSouth: bridge(1),
  jettyWest: turned(bridge(-1)),
  jetty: turned(bridge(0)),
  jettyEast: turned(bridge(1)),
  piles: new Picture(16)
    .rect(0, 0, 16, 7, SHADOW)
    .rect(0, 0, 16, 2, WOOD[0])
    .rect(6, 2, 4, 5, (x) => WOOD[[0, 2, 1, 0][x]])
    .rect(5, 7, 6, 1, SEA[5]),
  fence: standing(
    new Picture(16, 15)
      .rect(0, 3, 16, 7, (_, y) => [WOOD[3], WOOD[2], 0, 0, 0, 0, WOOD[3]][y])
      .rect(6, 1, 3, 11, (x, y) => (y ? WOOD[3 - x] : EARTH[3]))
      .outline(WOOD[0])
      .rect(0, 13, 16, 2, SHADOW),
    16,
    16,
  ),
};
