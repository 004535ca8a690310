import {
  AMBER,
  BONE,
  courses,
  GRASS,
  INK,
  LEAF,
  Picture,
  PLUM,
  RED,
  range,
  SAND,
  STONE,
  shade,
  speck,
  VIOLET,
  WOOD,
} from './kit.js';

/** Every building is drawn on a canvas of this size, and stands just above its bottom edge. */
export const canvas = () => new Picture(112, 128);
export const MIDDLE = 56;

/** A roof that narrows by `slope` for each row up. */
export function roof(picture, { middle, top, bottom, half, slope, colorAt, eaves }) {
  for (let y = top; y < bottom; y++) {
    const reach = Math.round(half - (bottom - y) * slope);
    const edge = (x) => y >= bottom - 2 || y < top + 2 || x < 2 || x >= reach * 2 - 2;
    picture.rect(middle - reach, y, reach * 2, 1, (x) =>
      edge(x) ? eaves[y < top + 2 || x < 2 ? 1 : 0] : colorAt(middle - reach + x, y - top),
    );
  }
}

function casement(picture, left, top) {
  picture.rect(left - 3, top, 16, 12, (x, y) => (y % 3 === 2 ? LEAF[1] : LEAF[x < 8 ? 3 : 2]));
  picture.rect(left, top, 10, 12, WOOD[0]);
  picture.rect(left + 1, top + 1, 8, 10, (x, y) => {
    if (x === 4 || y === 4) return WOOD[1];
    return AMBER[x + y < 7 ? 5 : 4];
  });
  picture.rect(left - 1, top + 12, 12, 2, WOOD[2]);
  picture.rect(left - 1, top + 11, 12, 1, (x) => [RED[1], LEAF[3], RED[2]][x % 3]);
}

/** A round-headed opening whose sill is at `bottom`. */
export function arch(picture, middle, bottom, half, height, colorAt) {
  return picture.rect(middle - half, bottom - height, half * 2, height, (x, y) => {
    const isInside = Math.hypot(x + 0.5 - half, Math.max(0, half - y - 0.5)) <= half;
    return isInside && (typeof colorAt === 'function' ? colorAt(x, y) : colorAt);
  });
}

function manor() {
  const picture = canvas();
  const tiles = courses(6, 4, [AMBER[0], AMBER[1], AMBER[2], AMBER[3]]);
  const plaster = (x, y) => (y < 3 ? SAND[0] : SAND[speck(x, y) > 0.92 ? 2 : 4]);
  picture.rect(10, 98, 92, 28, courses(8, 4, STONE.slice(1)));
  picture.rect(10, 98, 92, 3, STONE[1]);
  picture.rect(8, 68, 96, 30, plaster);
  for (const x of [8, 38, 71, 101]) picture.rect(x, 68, 3, 30, (across) => WOOD[across ? 1 : 2]);
  picture.rect(7, 95, 98, 3, (_, y) => WOOD[y ? 1 : 3]);
  picture.rect(80, 16, 11, 24, courses(5, 3, STONE.slice(1))).rect(79, 14, 13, 3, STONE[4]);
  const eaves = [AMBER[1], AMBER[4]];
  roof(picture, {
    middle: MIDDLE,
    top: 28,
    bottom: 69,
    half: 55,
    slope: 0.36,
    colorAt: tiles,
    eaves,
  });
  // The attic's gable.
  for (const y of range(34)) {
    const reach = Math.min(y + 1, 22);
    picture.rect(MIDDLE - reach, 36 + y, reach * 2, 1, (x) => {
      const fromEdge = Math.min(x, reach * 2 - 1 - x);
      if (y < 25 && fromEdge < 6)
        return [AMBER[0], AMBER[4], AMBER[3], AMBER[1], WOOD[0], SAND[0]][fromEdge];
      if (y >= 25 && fromEdge < 4) return 0;
      return y > 30 || (y >= 25 && fromEdge < 7) ? WOOD[1] : SAND[4];
    });
  }
  picture.ellipse(MIDDLE, 57, 6, 6, (u, v, x, y) =>
    Math.hypot(u, v) > 0.75 || x === MIDDLE || y === 57 ? WOOD[0] : AMBER[5],
  );
  for (const left of [19, 51, 83]) casement(picture, left, 76);
  for (const left of [21, 81]) casement(picture, left, 105);
  arch(picture, MIDDLE, 126, 11, 25, (x, y) => STONE[(x + y) % 5 ? 4 : 2]);
  arch(picture, MIDDLE, 126, 8, 22, (x, y) =>
    x < 5 ? WOOD[x % 2 ? 2 : 3] : y > 17 ? AMBER[1] : WOOD[0],
  );
  for (const leaf of range(46)) {
    const y = 124 - speck(leaf, 2) * 42;
    picture.ellipse(96 + speck(leaf, 3) * 8 - (y > 112 ? 2 : 0), y, 2, 1.6, (_u, v) =>
      shade(LEAF, 0.45 - v * 0.35),
    );
  }
  return picture.outline(WOOD[0]).shadow(MIDDLE + 2, 123, 54, 5);
}

function crypt() {
  const picture = canvas();
  const masonry = courses(10, 5, [PLUM[1], PLUM[3], PLUM[4], PLUM[5]]);
  picture.rect(20, 84, 72, 38, masonry);
  const slates = courses(7, 4, [PLUM[0], PLUM[1], PLUM[2], PLUM[3]]);
  roof(picture, {
    middle: MIDDLE,
    top: 52,
    bottom: 86,
    half: 41,
    slope: 0.3,
    colorAt: slates,
    eaves: [PLUM[1], PLUM[4]],
  });
  for (const y of range(22)) {
    const reach = 2 + Math.round(y * 1.7);
    picture.rect(MIDDLE - reach, 64 + y, reach * 2, 1, (x) => {
      const fromEdge = Math.min(x, reach * 2 - 1 - x);
      return fromEdge < 4 ? STONE[x < reach ? 4 : 3] : STONE[fromEdge < 7 ? 1 : 2];
    });
  }
  picture.rect(16, 86, 80, 5, (_, y) => STONE[[4, 3, 3, 2, 0][y]]);
  const skull = ['.bbbbb.', 'bbbbbbb', 'boobooB', 'bovbovB', 'bbbobbB', '.bbbbB.', '.b.b.B.'];
  picture.stamp(skull, { b: BONE[2], B: BONE[1], o: INK, v: VIOLET[3] }, 53, 76);
  for (const left of [20, 35, 69, 84]) {
    picture.rect(left, 91, 8, 29, (x) => STONE[[1, 4, 3, 4, 3, 2, 2, 0][x]]);
    for (const top of [91, 117]) picture.rect(left - 1, top, 10, 3, (_, y) => STONE[[4, 3, 1][y]]);
  }
  picture
    .rect(16, 120, 80, 3, (_, y) => STONE[[3, 2, 1][y]])
    .rect(13, 123, 86, 3, (_, y) => STONE[[3, 2, 1][y]]);
  arch(picture, MIDDLE, 121, 11, 27, STONE[2]);
  arch(picture, MIDDLE, 121, 9, 25, (x, y) =>
    y + ((x + y) % 2) * 2 > 21 ? VIOLET[y > 22 ? 1 : 0] : INK,
  );
  const moss = (x, y) => speck(x >> 2, y >> 1) > 0.86 && (y > 114 || y < 90) && speck(x, y) > 0.25;
  picture.paint((x, y) => picture.get(x, y) && Math.abs(x - MIDDLE) > 12 && moss(x, y) && GRASS[0]);
  return picture.outline(PLUM[0]).shadow(MIDDLE + 2, 123, 50, 5);
}

export const BUILDINGS = { manor: manor(), crypt: crypt() };
