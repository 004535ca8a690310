import { AMBER, EARTH, GRASS, RED, SAND, SEA, STONE, WOOD } from '../../island/make/art/palette.js';
import { Picture } from '../../island/make/art/picture.js';

const tile = (colorAt) => new Picture(16).paint(colorAt);
const within = (value, least, most) => value >= least && value <= most;
const speck = (x, y) => (x * x * 3 + y * 11 + x * y * 5) % 23;

/** Courses four pixels high, whose joints alternate. */
const courses = (length, [joint, face, light]) =>
  tile((x, y) => {
    if (y % 4 === 3 || (x + (y >> 2) * (length / 2)) % length === 0) return joint;
    return y % 4 === 0 || speck(x, y) === 0 ? light : face;
  });

const boards = () => courses(16, [EARTH[1], EARTH[2], 0xd3ae73ff]);
const wall = () => courses(8, STONE);

const flagstones = tile((x, y) => {
  if (x % 8 === 7 || y % 8 === 7) return SAND[1];
  return (x >> 3) % 2 === (y >> 3) % 2 ? SAND[4] : SAND[2];
});

const carpet = tile((x, y) => {
  const fromMiddle = Math.abs((x % 8) - 3.5) + Math.abs((y % 8) - 3.5);
  return fromMiddle === 3 ? AMBER[2] : fromMiddle === 1 ? AMBER[4] : RED[0];
});

const casement = wall().paint((x, y) => {
  if (!within(x, 2, 13) || !within(y, 2, 12)) return 0;
  if ([2, 7, 8, 13].includes(x) || [2, 7, 12].includes(y)) return WOOD[2];
  return (x + y) % 7 < 2 ? SEA[5] : SEA[4];
});

const door = wall().paint((x, y) => {
  const fromArch = Math.hypot(x - 7.5, Math.min(0, y - 7));
  if (fromArch > 7) return 0;
  if (fromArch > 6) return WOOD[0];
  if (x === 11 && within(y, 8, 9)) return AMBER[5];
  return x % 3 === 0 ? WOOD[1] : WOOD[3];
});

/** Four steps between two rails. Each has its tread's colour and its riser's. */
const stairs = (steps) =>
  tile((x, y) => {
    if (x === 0 || x === 15) return WOOD[0];
    return x === 1 || x === 14 ? WOOD[2] : steps[y >> 2][y % 4 === 3 ? 1 : 0];
  });

const up = stairs([SAND[4], SAND[3], SAND[2], SAND[1]].map((tread) => [tread, WOOD[2]]));
const down = stairs(WOOD.map((tread) => [tread, WOOD[0]]));
const grass = tile((x, y) => GRASS[[4, 1][speck(x, y)] ?? 2]);
const path = tile((x, y) => SAND[[0, 3][speck(x, y)] ?? 1]);
const roof = courses(4, AMBER.slice(1));

/** Tiles 0 to 11. */
export const BUILDING = [
  boards(),
  flagstones,
  carpet,
  wall(),
  casement,
  door,
  up,
  down,
  grass,
  path,
  roof,
  courses(2, [GRASS[0], 0x265c48ff, GRASS[0]]),
];
