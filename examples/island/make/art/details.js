// Small things that lie flat on the ground.
import { AMBER, GRASS, RED, SAND, SEA, STONE } from './palette.js';
import { Picture } from './picture.js';
import { TILE } from './terrain.js';

function flowers(petal, places) {
  const picture = new Picture(TILE);
  const inks = { p: petal, c: AMBER[4], g: GRASS[1] };
  for (const [x, y] of places) picture.stamp(['.p', 'pcp', '.p', '.gg'], inks, x, y);
  return picture;
}

function lying(rows, inks) {
  return new Picture(TILE).stamp(rows, inks, 4, 5);
}

export const DETAILS = {
  daisies: flowers(SEA[5], [
    [1, 2],
    [9, 5],
    [4, 10],
  ]),
  poppies: flowers(RED[1], [
    [10, 1],
    [3, 5],
    [11, 10],
  ]),
  clover: flowers(RED[2], [
    [3, 3],
    [9, 9],
  ]),
  tuft: lying(['...l', 'l..g..l', 'g.lg.g', '.gggdg', '.ddddd'], {
    l: GRASS[5],
    g: GRASS[2],
    d: GRASS[1],
  }),
  toadstool: lying(['.rrr', 'rwrrr', 'dddwd', '..w', '.gwgg'], {
    r: RED[1],
    d: RED[0],
    w: SAND[4],
    g: GRASS[0],
  }),
  starfish: lying(['..a', 'aabaa', '.aaas', '.asa', '.s.s'], {
    a: AMBER[3],
    b: AMBER[5],
    s: SAND[1],
  }),
  shell: lying(['.www', 'wpwpw', 'wpwpw', 'sppps', '.sss'], { w: SEA[5], p: RED[2], s: SAND[1] }),
  pebbles: lying(['.ll', 'lmmm', '.ddd', '', '.....lm', '.....dd'], {
    l: STONE[4],
    m: STONE[3],
    d: STONE[2],
  }),
  // Seen only in Tiled, when the hidden layer of obstacles is switched on.
  obstacle: new Picture(TILE).paint((x, y) => (x + y) % 4 === 0 && RED[1]),
};
