// The lighthouse and the boat.
import { arch, canvas, MIDDLE } from './buildings.js';
import {
  AMBER,
  EARTH,
  glow,
  ICE,
  INK,
  Picture,
  RED,
  SAND,
  SEA,
  SNOW,
  STONE,
  speck,
  WHITE,
  WOOD,
} from './kit.js';

export function lighthouse(isLit) {
  const picture = canvas();
  const barrel = (top, bottom, halfAt, rampAt) =>
    picture.paint((x, y) => {
      const across = (x + 0.5 - MIDDLE) / halfAt(y);
      const level = y - Math.round(3 * Math.sqrt(Math.max(0, 1 - across ** 2)));
      if (level < top || level >= bottom || Math.abs(across) > 1) return 0;
      const ramp = rampAt(level, x);
      return ramp[across > 0.55 ? 0 : across > 0.1 || across < -0.8 ? 1 : 2];
    });
  const [red, white] = [
    [0x7a2a3cff, RED[0], RED[1]],
    [SNOW[1], SNOW[3], WHITE],
  ];
  barrel(
    110,
    123,
    () => 24,
    (y, x) => STONE.slice(y % 4 === 1 || (x + (y >> 2) * 4) % 9 === 0 ? 0 : 1),
  );
  barrel(
    106,
    110,
    () => 23,
    () => SNOW.slice(3),
  );
  barrel(
    40,
    107,
    (y) => 12 + (y - 40) * 0.12,
    (y) => (Math.floor((y - 40) / 17) % 2 ? white : red),
  );
  barrel(
    36,
    40,
    () => 18,
    () => STONE,
  );
  const glass = isLit ? [AMBER[4], AMBER[5], WHITE] : ICE.slice(1);
  barrel(
    18,
    35,
    () => 10,
    (_, x) => (x % 7 === 3 ? STONE : glass),
  );
  barrel(
    29,
    36,
    () => 18,
    (y, x) => (y === 29 || x % 4 === 2 ? [INK, INK, STONE[0]] : []),
  );
  barrel(
    4,
    18,
    (y) => Math.min(14, 1 + (y - 4) * 0.95),
    (y) => (y < 12 ? SNOW.slice(3) : red),
  );
  for (const bottom of [56, 74, 91]) arch(picture, MIDDLE, bottom, 2, 7, isLit ? AMBER[5] : ICE[0]);
  arch(picture, MIDDLE, 126, 8, 21, STONE[4]);
  arch(picture, MIDDLE, 126, 6, 19, (x) => WOOD[x % 3 ? 2 : 1]);
  return picture.outline(ICE[0]).shadow(MIDDLE + 4, 123, 30, 5);
}

/** The lamp turns its two beams, which are drawn behind the tower. */
export function shining(turn) {
  const picture = new Picture(272, 168).draw(lighthouse(true), 80, 40);
  const [lampX, lampY] = [136, 68];
  const reach = 134 * Math.abs(Math.cos(turn * Math.PI));
  picture.paint((x, y) => {
    const along = Math.abs(x + 0.5 - lampX) / reach;
    if (picture.get(x, y) || along > 1 || Math.abs(y - lampY) > 5 + along * 20) return 0;
    return 0xffe28a00 + Math.ceil((1 - along) * 6) * 36;
  });
  return glow(picture, lampX, lampY, 46, AMBER[5], 0.8);
}

/** A sloop, with its bow to the east. */
export function boat({ isMended, bob = 0 }) {
  const picture = canvas();
  const deck = 106 + bob;
  const sheer = (x) => deck - Math.round(((x - 52) / 30) ** 2 * 5);
  picture.ellipse(MIDDLE, deck - 1, 29, 7, (u, v, x) =>
    Math.hypot(u, v) > 0.86 ? WOOD[3] : EARTH[x % 5 ? 1 : 0],
  );
  if (isMended) {
    picture.rect(26, deck - 58, 31, 46, (x, y) => {
      if (30 - x > y * 0.55 + 5 * Math.sin((y / 46) * Math.PI)) return 0;
      return Math.floor(y / 8) % 2 ? RED[x > 25 ? 0 : 1] : SAND[x > 25 ? 2 : 4];
    });
    picture.rect(61, deck - 52, 22, 42, (x, y) => x < y * 0.5 && SAND[x < 3 ? 2 : 4]);
    picture.rect(29, deck - 12, 29, 2, WOOD[2]);
    picture.stamp(['aaaa..', 'aaaaaaa', 'aaa'], { a: AMBER[4] }, 60, deck - 63 + bob);
  }
  const mast = isMended ? 63 : 20;
  picture.rect(57, deck - mast, 3, mast + 1, (x, y) => (isMended || y >= x * 2) && WOOD[3 - x]);
  picture.paint((x, y) => {
    const down = y - sheer(x) - 3;
    const inset = Math.max(0, y - deck + 2) ** 2 / 26;
    if (down < 0 || y > 120 || x < 25 + inset * 0.5 || x > 88 - inset) return 0;
    if (!isMended && Math.hypot((x - 42) / 9, (down - 3) / 6) < 1 + speck(x, y) * 0.2)
      return x % 5 < 2 ? WOOD[2] : WOOD[0];
    if (down < 2) return down ? WOOD[1] : EARTH[3];
    if (down < 5) return isMended ? SEA[0] : WOOD[2];
    return WOOD[down % 3 === 2 ? 1 : 2];
  });
  picture.outline(WOOD[0]);
  return picture.ellipse(55, 119, 29 + bob, 5, (u, v, x, y) => {
    if (picture.get(x, y)) return 0;
    return Math.hypot(u, v) > 0.8 ? (x + bob * 2) % 7 > 1 && SEA[5] : 0x17333d48;
  });
}
