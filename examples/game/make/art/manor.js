// The manor's tiles, in the order in which its plans know them.
import { carpet, SHADE, sheet, tile, wallCorners, wallTops } from './interiors.js';
import {
  AMBER,
  EARTH,
  faded,
  ICE,
  INK,
  NEEDLE,
  Picture,
  RED,
  SAND,
  SEA,
  speck,
  WHITE,
  WOOD,
} from './kit.js';

function boards(seed) {
  return tile((x, y) => {
    if (y % 4 === 3) return EARTH[0];
    if (speck(y >> 2, seed) > 0.55 && x === Math.floor(speck(seed, y >> 2) * 16)) return EARTH[0];
    return speck((x >> 2) + seed * 4, y) > 0.86 ? EARTH[2] : EARTH[1];
  });
}

const wallpaper = () =>
  tile((x, y) => {
    if (y < 3) return [WOOD[1], NEEDLE[0], NEEDLE[1]][y];
    return x % 8 === 3 && y % 4 === 1 ? SAND[1] : NEEDLE[x % 8 === 7 ? 2 : 3];
  });

const wainscot = () =>
  tile((x, y) => {
    if (y < 4) return wallpaper().get(x, y + 8);
    const panel = x % 8 === 0 || x % 8 === 7 ? 2 : y === 7 || x % 8 === 1 ? 1 : y === 12 ? 3 : 2;
    return WOOD[[3, 1, 2][y - 4] ?? [2, 1, 0][y - 13] ?? panel];
  });

const casement = wallpaper().rect(1, 3, 14, 13, (x, y) => {
  if (y === 0 || y === 12) return WOOD[y ? 3 : 0];
  if (Math.min(x, 13 - x) < 3 - y / 5) return RED[x % 2];
  if (x === 6 || x === 7 || y === 6) return SAND[4];
  return (x + y) % 6 === 0 ? WHITE : SEA[4];
});

const painting = wallpaper()
  .rect(2, 5, 12, 10, (x, y) => AMBER[x === 11 || y === 9 ? 2 : 4])
  .rect(3, 6, 10, 8, (x, y) =>
    y > 5 ? SEA[0] : x === 6 && y > 0 ? [WHITE, RED[1]][y % 2] : ICE[5],
  );

const stairs = (treads) =>
  tile((x, y) => {
    if (x < 2 || x > 13) return WOOD[x % 15 ? 3 : 0];
    return y % 4 === 3 ? WOOD[0] : x > 4 && x < 11 ? treads[y >> 2][1] : treads[y >> 2][0];
  });
const LIT = [EARTH[3], RED[1]];
const DIM = [WOOD[3], RED[0]];
const SHADED = [WOOD[1], 0x7a2a3cff];
const DARK = [WOOD[0], AMBER[0]];

const RIM = [WOOD[0], WOOD[3], WOOD[2], WOOD[1], WOOD[0]];

export const MANOR_TILES = sheet(
  [
    boards(1),
    boards(2),
    boards(3),
    tile((x, y) => (x % 8 === 7 || y % 8 === 7 ? SAND[0] : x >> 3 === y >> 3 ? SAND[3] : AMBER[2])),
    wallpaper(),
    casement,
    painting,
    wainscot(),
    stairs([LIT, LIT, LIT, LIT]),
    stairs([DARK, DIM, DIM, LIT]),
    stairs([[INK, INK], DARK, DIM, LIT].reverse()),
    tile((x, y) => (x < 1 || x > 14 ? WOOD[3] : faded(SAND[4], 0.25 + (y >> 2) * 0.2))),
  ],
  wallTops(RIM),
  SHADE,
  carpet([AMBER[0], AMBER[4], RED[0], AMBER[2]], RED[0], AMBER[2]),
  carpet([ICE[0], SAND[3], ICE[2]], ICE[2], ICE[3]),
  wallCorners(RIM),
);

/** A flight of steps between two banisters, with a runner down the middle. */
function flight(height, stepAt) {
  const picture = new Picture(28, height + 5).rect(3, 4, 22, height, (x, y) => {
    const [tread, runner] = stepAt(Math.floor(y / 4), y % 4 > 1);
    return x > 5 && x < 16 ? runner : tread;
  });
  for (const left of [1, 24]) {
    picture.rect(left, 3, 3, height + 1, (x) => WOOD[3 - x]);
    for (const top of [1, height - 4])
      picture.rect(left, top, 3, 2, EARTH[3]).rect(left, top + 2, 3, 1, WOOD[0]);
  }
  return { frames: [picture.outline(WOOD[0])] };
}

export const STAIRS = {
  stairs_up: flight(32, (step, isRiser) =>
    step < 2 ? [DARK, DIM][isRiser ? 0 : step] : isRiser ? SHADED : LIT,
  ),
  stairs_down: flight(
    16,
    (step, isRiser) => (isRiser ? [DIM, SHADED, DARK, [INK, INK]] : [LIT, DIM, SHADED, DARK])[step],
  ),
};
