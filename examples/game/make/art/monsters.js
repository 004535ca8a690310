import {
  AMBER,
  BONE,
  drawn,
  glow,
  ICE,
  INK,
  LEAF,
  Picture,
  RED,
  range,
  rowsOf,
  SNOW,
  STONE,
  shade,
  VIOLET,
  WHITE,
  withMirror,
} from './kit.js';
import { flashed } from './people.js';

const CROWN = rowsOf('y....y....y ya..yay..ay yaayaaayaay aaraabaaraa ddddddddddd');

function monster(name, frames, foot) {
  return { [name]: { frames, foot }, [`${name}_hurt`]: { frames: [flashed(frames[0])], foot } };
}

/** It squashes, leaps and lands. */
function slime(name, ramp, radius, crown = []) {
  const [middle, ground] = [radius * 2, radius * 3 + 4];
  const poses = [
    [1, 0],
    [0.85, 0],
    [0.75, 0],
    [1.15, 2],
    [1.1, 4],
    [1.05, 2],
  ];
  const frames = poses.map(([stretch, leap]) => {
    const picture = new Picture(radius * 4, ground + 6);
    const height = radius * stretch;
    const y = ground - leap - height * 0.55;
    picture.ellipse(middle, y, radius / stretch ** 0.7, height, (u, v) => {
      if (Math.hypot(u + 0.4, v + 0.55) < 0.17) return WHITE;
      return v < 0.6 && shade(ramp, 0.5 - u / 4 - v / 2.2);
    });
    const eye = radius > 9 ? ['oo..', '.ooo', '.owo', '.ooo'] : ['wo', 'oo', 'oo'];
    const face = withMirror(eye.map((row) => `${row}${radius > 9 ? '..' : '.'}`));
    picture.stamp(face, { w: WHITE, o: INK }, middle - face[0].length / 2 + 1, Math.round(y) - 2);
    const gems = { y: AMBER[5], a: AMBER[4], d: AMBER[2], r: RED[1], b: ICE[4] };
    picture.stamp(crown, gems, middle - 5, Math.round(y - height) - 3);
    return picture.outline(ramp[0]).shadow(middle, ground, radius + 1 - leap / 2, radius / 3);
  });
  return monster(name, frames, [middle, ground]);
}

function bat() {
  const wings = [
    'w........ ww.....b. www....bb .wmw..bbb .wmmwwbyb ..wmmmbbb ...w.wbWb .......bb',
    '......... .......b. .......bb ...wwwbbb .wwmmmbyb wmmmmmbbb wm.wm.bWb w..w...bb',
    '......... .......b. .......bb ......bbb ....wwbyb ...wmmbbb ..wmmmbWb ..wmw..bb ..ww..... ..w......',
  ];
  const inks = { w: VIOLET[3], m: VIOLET[1], b: VIOLET[2], y: AMBER[5], W: WHITE };
  const frames = [0, 1, 2, 1].map((pose) =>
    new Picture(20, 24)
      .draw(drawn(withMirror(rowsOf(wings[pose])), inks, INK), 0, 4 - pose)
      .shadow(10, 21, 5, 2),
  );
  return monster('bat', frames, [10, 21]);
}

function skeleton() {
  const body = rowsOf(`
    ..bbbbbb.....h .bbbbbbbb....h .mbbbbbbb....h .mboobbob....h .mborbbrb....h ..mbbbobb....h
    ...mbbbb....aaa ...m.b.b.....b ..ppppppp..bb ..bpmbbbmbb .b.pommo .m..mbbm ....ommo
  `);
  const still = '....b..b ....b..b ....bb.bb';
  const strides = ['....b..b ...b....b ..b.....b ..bb....bb', '....b.b .....bb .....bb ....bbbb'];
  const inks = { b: BONE[2], m: BONE[1], o: INK, r: RED[1], p: RED[0], h: STONE[4], a: AMBER[3] };
  const frames = strides
    .flatMap((stride) => [still, stride])
    .flatMap((legs) => {
      const shape = drawn([...body, ...rowsOf(legs)], inks, INK);
      const picture = new Picture(24, 26).draw(shape, 5, 23 - shape.height).shadow(12, 22, 6, 2.5);
      return [picture, picture];
    });
  return monster('skeleton', frames, [12, 22]);
}

function wisp() {
  const frames = range(6).map((frame) => {
    const wave = (frame / 6) * 2 * Math.PI;
    const picture = new Picture(40, 44);
    const y = 20 + Math.round(Math.sin(wave) * 1.5);
    for (let up = 11; up >= 0; up--) {
      const radius = 6.5 - up * 0.5;
      const x = 20 + Math.sin(wave - up * 0.45) * up * 0.3;
      picture.ellipse(x, y - up, radius, radius, (u, v) =>
        up === 0 && Math.hypot(u, v - 0.15) < 0.72 ? SNOW[5] : VIOLET[up > 6 ? 2 : 3],
      );
    }
    picture.stamp(['oo..oo', '.o..o.', '', '..oo'], { o: VIOLET[0] }, 18, y - 1);
    return glow(picture.outline(VIOLET[0]).shadow(20, 33, 5, 2), 20, y - 1, 18, VIOLET[2], 0.4);
  });
  return monster('wisp', frames, [20, 33]);
}

export const SUMMER_MONSTERS = {
  ...slime('slime', LEAF, 7),
  ...slime('king', [AMBER[0], 0x7a2a3cff, ...RED], 15, CROWN),
  ...bat(),
  ...skeleton(),
};

export const WINTER_MONSTERS = { ...slime('slime', [ICE[0], ...ICE.slice(2)], 7), ...wisp() };
