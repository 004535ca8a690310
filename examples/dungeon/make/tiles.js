import { AMBER, LEAF, RED, STONE, shade, WOOD } from '../../island/make/art/palette.js';
import { Picture, rowsOf } from '../../island/make/art/picture.js';

const SIZE = 16;
const DARK = 0x12131fff;
/** From dark to light. */
const FLAGS = [0x2b2a3dff, 0x3d3b52ff, 0x45435cff, 0x504e69ff];
const BONE = 0xe4dcc5ff;

const tile = () => new Picture(SIZE);

function floor() {
  return tile().paint((x, y) => {
    const across = (x + (y < 8 ? 0 : 5)) % SIZE;
    if (across === 0 || y % 8 === 0) return FLAGS[0];
    if (across === 1 || y % 8 === 1) return FLAGS[3];
    return (x * 7 + y * y * 3) % 11 === 0 ? FLAGS[1] : FLAGS[2];
  });
}

function wallFace() {
  return tile().paint((x, y) => {
    const across = (x + 4 * Math.floor(y / 4)) % 8;
    if (y > 13) return y === 14 ? STONE[0] : DARK;
    if (y % 4 === 3 || across === 7) return STONE[0];
    return y % 4 === 0 && across < 6 ? STONE[2] : STONE[1];
  });
}

function wallTop() {
  return tile().paint((x, y) => {
    const [across, down] = [x % 8, y % 8];
    if (across === 7 || down === 7) return STONE[1];
    return across === 0 || down === 0 ? STONE[3] : STONE[2];
  });
}

const FLAME = rowsOf('..r. .rr. .ray rayr rayr .ww. .wd. .wd. .dd.');
const BONES = rowsOf(
  '.bbb....... bobob...... bbbbb....b. .b.b....bb. .......b... .....bb.... ......b....',
);
const CROWN = rowsOf('y...y...y ya.yay.ay yaayayaay aaraaaraa ddddddddd');

function torch() {
  const inks = { r: AMBER[2], a: AMBER[4], y: AMBER[5], w: WOOD[3], d: WOOD[1] };
  return wallFace().stamp(FLAME, inks, 6, 2);
}

function archway() {
  return tile()
    .paint((x, y) => ((x + y) % 5 === 0 ? AMBER[0] : WOOD[2]))
    .ellipse(8, 12, 6.5, 11, (_u, _v, _x, y) => (y > 12 ? FLAGS[0] : DARK));
}

function portcullis() {
  const isBar = (x, y) => x % 3 === 0 || y % 5 === 1;
  return archway().ellipse(8, 12, 6.5, 11, (_u, _v, x, y) => isBar(x, y) && STONE[3]);
}

function pit() {
  return tile()
    .ellipse(8, 8, 7, 6, (_u, v) => (v < -0.3 ? STONE[1] : DARK))
    .ellipse(8, 9, 6, 4.5, () => DARK)
    .outline(STONE[2]);
}

function urn() {
  return tile()
    .ellipse(8, 9, 5, 5, (u, v) => shade(AMBER.slice(0, 4), 0.5 - (u + v) / 2))
    .ellipse(8, 4, 3.5, 2, (u, v) => (Math.hypot(u, v) < 0.6 ? DARK : AMBER[3]))
    .outline(AMBER[0])
    .shadow(9, 13.5, 6.5, 2.5);
}

function slime(ramp) {
  return tile()
    .ellipse(8, 11, 6.5, 7, (u, v) => v < 0.4 && shade(ramp, 0.45 - u / 3 - v / 2))
    .stamp(['wo..wo', 'oo..oo'], { w: BONE, o: DARK }, 5, 8)
    .outline(DARK)
    .shadow(8, 14, 7.5, 2);
}

/** In the order of their ids, which configs/rooms.json and main.ts use. */
const TILES = [
  floor(),
  wallTop(),
  wallFace(),
  torch(),
  tile().stamp(BONES, { b: BONE, o: DARK }, 2, 5),
  urn(),
  archway(),
  portcullis(),
  pit(),
  slime(LEAF),
  slime([DARK, ...RED]).stamp(CROWN, { y: AMBER[5], a: AMBER[4], d: AMBER[2], r: RED[0] }, 4, 0),
];

export const TILE_SHEET = Picture.sheet(TILES, 4);
