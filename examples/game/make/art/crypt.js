// The crypt's tiles, in the order in which crypt.rooms.json knows them.
import { arch } from './buildings.js';
import { autoTiles, carpet, SHADE, sheet, tile, wallCorners, wallTops } from './interiors.js';
import {
  AMBER,
  BONE,
  courses,
  GRASS,
  ICE,
  INK,
  LEAF,
  NEEDLE,
  Picture,
  PLUM,
  RED,
  range,
  rowsOf,
  STONE,
  speck,
} from './kit.js';

function flagstone(seed) {
  return tile((x, y) => {
    const isSplit = seed % 2 === 1;
    const [across, down] = isSplit ? [x % 8, y % 8] : [x, y];
    const last = isSplit ? 7 : 15;
    if (across === last || down === last) return PLUM[1];
    if (seed === 2 && x === Math.round(4 + y * 0.6 + Math.sin(y) * 1.2) && y < 11) return PLUM[1];
    if (seed === 3 && speck(x >> 1, y >> 1) > 0.8) return NEEDLE[2];
    return across === 0 || down === 0 || speck(x + seed, y) > 0.96 ? PLUM[3] : PLUM[2];
  });
}

const bricks = courses(8, 4, [PLUM[0], PLUM[3], PLUM[4], PLUM[5]]);
const upperWall = () => tile((x, y) => (y < 2 ? PLUM[y] : bricks(x, y)));
const lowerWall = () =>
  tile((x, y) => [PLUM[5], PLUM[3], PLUM[3], PLUM[0]][y - 12] ?? bricks(x, y + 16));
const BONES = rowsOf(
  '.bbb....... bobob...... bbbbb....b. .m.m....bm. .......b... .....bm.... ......m....',
);
const bones = (picture, left, top, rows = BONES) =>
  picture.stamp(rows, { b: BONE[2], m: BONE[1], o: INK }, left, top);

const RIM = [INK, PLUM[5], PLUM[4], PLUM[4], PLUM[2]];

export const CRYPT_TILES = sheet(
  [
    ...range(4).map(flagstone),
    upperWall(),
    lowerWall(),
    bones(
      arch(upperWall(), 8, 15, 5, 11, INK),
      5,
      11,
      BONES.slice(0, 4).map((row) => row.slice(0, 5)),
    ),
    upperWall().rect(3, 2, 10, 14, (x, y) => {
      if (y > 10 + Math.abs(x - 4.5) * 0.7) return 0;
      return y === 0 || Math.abs(x - 4.5) + Math.abs(y - 6) === 2.5 ? AMBER[4] : RED[x % 9 ? 0 : 1];
    }),
    bones(new Picture(16), 2, 5),
    tile((x, y) => speck(x >> 1, y >> 1) > 0.82 && (y % 2 ? LEAF[1] : GRASS[0])),
    tile((x, y) =>
      x % 15 === 0 ? PLUM[0] : y % 4 === 3 ? PLUM[1] : [PLUM[4], PLUM[5], BONE[1], BONE[2]][y >> 2],
    ),
  ],
  wallTops(RIM),
  SHADE,
  carpet([AMBER[0], AMBER[3], AMBER[0]], 0x7a2a3cff, RED[0]),
  autoTiles(({ edge, above, x, y }) => {
    if (edge < 2) return PLUM[edge ? 5 : 1];
    if (above < 6) return above < 5 ? PLUM[x % 4 ? 1 : 0] : ICE[4];
    return y % 5 === 2 && speck(x >> 2, y) > 0.6 ? ICE[4] : ICE[2];
  }),
  wallCorners(RIM),
);

/** A doorway in the north wall, and spikes across a gap in any other. */
export const GATES = (() => {
  const isBar = (x, y) => x % 4 === 1 || y % 7 === 3;
  const barred = (x, y) => isBar(x, y) && STONE[x % 4 === 1 ? 4 : 2];
  const doorway = (colorAt) => {
    const picture = arch(new Picture(24, 32), 12, 32, 12, 30, (x, y) => STONE[(x + y) % 6 ? 3 : 1]);
    return arch(
      picture,
      12,
      32,
      8,
      26,
      (x, y) => colorAt(x, y) || (y > 21 ? PLUM[y > 23 ? 1 : 0] : INK),
    );
  };
  const spikes = (height) => {
    const picture = new Picture(16, 24);
    for (const [x, y] of [
      [2, 13],
      [7, 13],
      [12, 13],
      [2, 22],
      [7, 22],
      [12, 22],
    ])
      picture.rect(
        x,
        y - height,
        2,
        height,
        (across, down) => (down || !across) && STONE[across ? 2 : 4],
      );
    return picture.outline(INK);
  };
  return {
    gate_locked: { frames: [doorway(barred)] },
    gate: { frames: [doorway((x, y) => y < 5 && barred(x, y))] },
    spikes_locked: { frames: [spikes(9)] },
    spikes: { frames: [spikes(1)] },
  };
})();
