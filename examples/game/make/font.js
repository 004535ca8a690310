// The game's lettering, as an OpenType font whose em is ten pixels.
import opentype from 'opentype.js';

const PIXEL = 100;
const CAP_HEIGHT = 7;

/** Each glyph is its rows, from the height of a capital down. */
const GLYPHS = {
  A: '.###. #...# #...# ##### #...# #...# #...#',
  B: '####. #...# #...# ####. #...# #...# ####.',
  C: '.###. #...# # # # #...# .###.',
  D: '####. #...# #...# #...# #...# #...# ####.',
  E: '#### # # ### # # ####',
  F: '#### # # ### # # #',
  G: '.###. #...# # #.### #...# #...# .###.',
  H: '#...# #...# #...# ##### #...# #...# #...#',
  I: '### .# .# .# .# .# ###',
  J: '...# ...# ...# ...# ...# #..# .##',
  K: '#...# #..# #.# ## #.# #..# #...#',
  L: '# # # # # # ####',
  M: '#...# ##.## #.#.# #.#.# #...# #...# #...#',
  N: '#...# ##..# ##..# #.#.# #..## #..## #...#',
  O: '.###. #...# #...# #...# #...# #...# .###.',
  P: '####. #...# #...# #### # # #',
  Q: '.###. #...# #...# #...# #.#.# #..# .##.#',
  R: '####. #...# #...# #### #..# #...# #...#',
  S: '.###. #...# # .### ....# #...# .###.',
  T: '##### ..# ..# ..# ..# ..# ..#',
  U: '#...# #...# #...# #...# #...# #...# .###.',
  V: '#...# #...# #...# #...# .#.# .#.# ..#',
  W: '#...# #...# #...# #.#.# #.#.# ##.## #...#',
  X: '#...# #...# .#.# ..# .#.# #...# #...#',
  Y: '#...# #...# .#.# ..# ..# ..# ..#',
  Z: '##### ....# ...# ..# .# # #####',
  a: '. . .## ...# .### #..# .###',
  b: '# # ### #..# #..# #..# ###',
  c: '. . .### # # # .###',
  d: '...# ...# .### #..# #..# #..# .###',
  e: '. . .## #..# #### # .###',
  f: '.## # ### # # # #',
  g: '. . .### #..# #..# #..# .### ...# .##',
  h: '# # ### #..# #..# #..# #..#',
  i: '# . # # # # #',
  j: '.# . .# .# .# .# .# .# #',
  k: '# # #..# #.# ## #.# #..#',
  l: '# # # # # # .#',
  m: '. . #### #.#.# #.#.# #.#.# #.#.#',
  n: '. . ### #..# #..# #..# #..#',
  o: '. . .## #..# #..# #..# .##',
  p: '. . ### #..# #..# #..# ### # #',
  q: '. . .### #..# #..# #..# .### ...# ...#',
  r: '. . #.# ## # # #',
  s: '. . .### # .## ...# ###',
  t: '. .# ### .# .# .# ..#',
  u: '. . #..# #..# #..# #..# .###',
  v: '. . #...# #...# .#.# .#.# ..#',
  w: '. . #...# #...# #.#.# #.#.# .#.#',
  x: '. . #...# .#.# ..# .#.# #...#',
  y: '. . #..# #..# #..# #..# .### ...# .##',
  z: '. . #### ...# .## # ####',
  0: '.## #..# #..# #..# #..# #..# .##',
  1: '..#. .## ..# ..# ..# ..# .###',
  2: '.## #..# ...# ..# .# # ####',
  3: '### ...# ...# .## ...# ...# ###',
  4: '#..# #..# #..# #### ...# ...# ...#',
  5: '#### # ### ...# ...# #..# .##',
  6: '.## # ### #..# #..# #..# .##',
  7: '#### ...# ..# ..# .# .# .#',
  8: '.## #..# #..# .## #..# #..# .##',
  9: '.## #..# #..# .### ...# ...# .##',
  ' ': '..',
  '.': '. . . . . . #',
  ',': '. . . . . . .# #',
  ':': '. . # . . . #',
  '!': '# # # # # . #',
  '?': '.## #..# ...# ..# .# . .#',
  "'": '# #',
  '-': '. . . . ###',
  '/': '..# ..# .# .# .# # #',
  '%': '##..# ##..# ...# ..# .# #..## #..##',
  '(': '.# # # # # # # .#',
  ')': '# .# .# .# .# .# .# #',
};

function glyphOf(character, drawing) {
  const rows = drawing.split(' ');
  const path = new opentype.Path();
  for (const [row, pixels] of rows.entries()) {
    for (const { index, 0: run } of pixels.matchAll(/#+/g)) {
      const [left, right] = [index * PIXEL, (index + run.length) * PIXEL];
      const top = (CAP_HEIGHT - row) * PIXEL;
      path.moveTo(left, top);
      path.lineTo(left, top - PIXEL);
      path.lineTo(right, top - PIXEL);
      path.lineTo(right, top);
      path.close();
    }
  }
  const unicode = character.codePointAt(0);
  const advanceWidth = (Math.max(...rows.map(({ length }) => length)) + 1) * PIXEL;
  return new opentype.Glyph({
    name: `uni${unicode.toString(16).toUpperCase().padStart(4, '0')}`,
    unicode,
    advanceWidth,
    path,
  });
}

export function fontFile() {
  const missing = new opentype.Glyph({
    name: '.notdef',
    advanceWidth: 5 * PIXEL,
    path: new opentype.Path(),
  });
  const font = new opentype.Font({
    familyName: 'Northlight',
    styleName: 'Regular',
    unitsPerEm: 10 * PIXEL,
    ascender: 8 * PIXEL,
    descender: -2 * PIXEL,
    glyphs: [missing, ...Object.entries(GLYPHS).map((glyph) => glyphOf(...glyph))],
  });
  return Buffer.from(font.toArrayBuffer());
}
