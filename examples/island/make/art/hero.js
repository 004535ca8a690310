import { AMBER, RED, SEA, SKIN, WOOD } from './palette.js';
import { Picture, rowsOf } from './picture.js';

const WIDTH = 18;
const HEIGHT = 24;

export const INKS = {
  y: AMBER[5],
  a: AMBER[4],
  r: RED[1],
  d: RED[0],
  s: SKIN[1],
  t: SKIN[0],
  o: WOOD[0],
  h: WOOD[1],
  l: WOOD[3],
  b: SEA[0],
  w: SEA[5],
};

export const HAT = rowsOf(`
  ....yyyyya
  ...yyyyyyaa
  ...rrrrrrdd
  yyyyyyyyyyyyaa
  .aayyyyyyyaaa
`);

export const BODIES = {
  down: rowsOf(`
    ...htttttth
    ...hsossosh
    ...ssossoss
    ....sssssst
    ...rrrwwrrd
    ..rrrrrrrrdd
    ..sdrrrrrddt
    ....hhaahh
  `),
  up: rowsOf(`
    ...hhhhhhhh
    ...hhhhhhhh
    ...thhhhhht
    ....tttttt
    ...rllllllr
    ..rrlhhhhldd
    ..sdllaalldt
    ....llllll
  `),
  right: rowsOf(`
    ...hhhttttt
    ...hhsssoss
    ...hhtssoss
    ....hsssss
    ..llrrrrww
    ..lhrddrrr
    ..llrssrrr
    ....hhhhha
  `),
};

/** Standing, then each of two strides. */
export const FRONT_LEGS = [
  ['....bbbbbb', '....bb..bb', '....hh..hh'],
  ['....bbbbbb', '....bb..hh', '....bb', '....hh'],
  ['....bbbbbb', '....hh..bb', '........bb', '........hh'],
];
export const SIDE_LEGS = [
  ['.....bbbb', '.....bbb', '.....hhhh'],
  ['....bbbbbb', '...bbb..bb', '..hbb...bbh', '..hh....hh'],
  ['.....bbbb', '....bbbbb', '...hb..bb', '...h...hhh'],
];

function walk(body, [standing, first, second]) {
  // A stride's legs are a row longer, which makes the body bob.
  return [standing, first, standing, second].map((legs) => {
    const rows = [...HAT, ...body, ...legs];
    return new Picture(WIDTH, HEIGHT)
      .stamp(rows, INKS, 2, 21 - rows.length)
      .outline(WOOD[0])
      .shadow(WIDTH / 2, 21, 6.5, 2.5);
  });
}

/** The hero's picture, and its frames and animations in TexturePacker's format. */
export function heroSheet(image) {
  const right = walk(BODIES.right, SIDE_LEGS);
  const walks = {
    down: walk(BODIES.down, FRONT_LEGS),
    up: walk(BODIES.up, FRONT_LEGS),
    left: right.map((picture) => picture.mirrored()),
    right,
  };
  const frames = {};
  const animations = {};
  for (const [row, [name, pictures]] of Object.entries(walks).entries()) {
    animations[name] = pictures.map((_, column) => `${name}-${column}`);
    for (const [column, key] of animations[name].entries()) {
      frames[key] = { frame: { x: column * WIDTH, y: row * HEIGHT, w: WIDTH, h: HEIGHT } };
    }
  }
  return {
    picture: Picture.sheet(Object.values(walks).flat(), right.length),
    atlas: { frames, animations, meta: { image, scale: 1 } },
  };
}
