import { AMBER, LEAF, RED, SAND, SEA, STONE, WOOD } from '../../island/make/art/palette.js';
import { Picture, rowsOf } from '../../island/make/art/picture.js';

const INKS = {
  d: WOOD[1],
  w: WOOD[2],
  l: WOOD[3],
  s: STONE[1],
  t: STONE[3],
  k: STONE[0],
  c: SAND[4],
  b: SEA[0],
  a: SEA[3],
  r: RED[1],
  o: AMBER[3],
  y: AMBER[5],
  g: LEAF[2],
  h: LEAF[4],
};

/** Draws the left half of a piece, mirrors it, and stands it on the tile's lower edge. */
function piece(half) {
  const rows = rowsOf(half).map((row) => row + [...row].reverse().join(''));
  return new Picture(16).stamp(rows, INKS, 1, 15 - rows.length).outline(WOOD[0]);
}

const lamp = (shade) =>
  piece(
    '.....xx ....xxx ....xxx ...xxxx ......d ......w ......w ......w ......w ....www'.replaceAll(
      'x',
      shade,
    ),
  );

const glow = (u, v) => (Math.hypot(u, v) < 0.75 ? 0xfbdd7cb0 : 0xfbdd7c60);
const unlit = lamp('s');
const shining = lamp('y');
const lit = new Picture(16).ellipse(8, 8, 8, 8, glow).paint((x, y) => shining.get(x, y));

/** Tiles 12 to 20: a lamp off and on, bed, table, stove, bookcase, plant, barrel and armchair. */
export const FURNITURE = [
  unlit,
  lit,
  piece(`.wlllll .wddddd .wtcccc .wtcccc .wttttt .waaaaa .wbbbbb .wbabba .wbbbbb .wbbabb .wbbbbb
    .wlllll .wwwwww .d.....`),
  piece('lllllll lllllcc llllcrr llllccr lllllcc lllllll wwwwwww .dddddd .w..... .w..... .d.....'),
  piece(`.....ss .....ss ttttttt ttkkktt ttkkktt ttttttt sssssss sskkkkk sskkkko sskkroy sskroyy
    sssssss .k.....`),
  piece(`lllllll wdddddd wrdbgdy wrcbgoy wrcbgoy wllllll wdddddd wdgadrc wbgaorc wbgaorc wllllll
    wwwwwyw wwwwwww`),
  piece('......h ..h..hh ..hh.hg ...hghg .hh.ggh ..hhggg ....ggg ...oooo ....ooo ....rrr ....rrr'),
  piece('...wwww ..wllll ..wllll ..dwwww ..sssss .wlwlwl .wlwlwl .wlwlwl ..sssss ..wdwdw ...dwdw'),
  piece('...gggg ..ghhhh ..ghhhh ..ghhgh .gghhhh .hggggg .hghhhh .hghhhh .gggggg .gggggg ..d....'),
];
