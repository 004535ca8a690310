// The ground of both isles. See the island's terrain.js for how a terrain becomes tiles.
import {
  blades,
  DARK,
  depthField,
  LIGHT,
  scatter,
  specks,
  TERRAINS,
  TILE,
} from '../../../island/make/art/terrain.js';
import {
  AMBER,
  CRAG,
  EARTH,
  GOLD,
  GRASS,
  HEATH,
  ICE,
  Picture,
  randomFrom,
  range,
  SEA,
  SHADOW,
  SNOW,
  speck,
  VIOLET,
  WOOD,
} from './kit.js';

const [sea, sand, grass, woods, paths] = TERRAINS;

const fallen = (random, variant) =>
  scatter(random, variant + 1, [['ll'], ['l', '.l'], ['d.d', '.d'], ['dd']]);

const ridges = (random, variant) =>
  scatter(random, Math.ceil(variant / 2), [['.lll', 'dddd'], ['l'], ['ll', '.dd']]);

/** A patch of another colour, whose edge is dithered into what lies under it. */
function patch(name, texture, { edge, fill, light, dark }) {
  function colorAt({ depth, mark, isOdd }) {
    if (depth > 2) return { [LIGHT]: light, [DARK]: dark }[mark] ?? fill;
    return depth > (isOdd ? -4 : -1.5) && edge;
  }
  return { name, frames: 1, roughness: 2.4, texture, colorAt };
}

const field = {
  name: 'field',
  frames: 1,
  roughness: 0.3,
  texture: () => new Picture(TILE).paint((_, y) => [LIGHT, 0, DARK, 0][Math.floor(y / 2) % 4]),
  colorAt({ depth, mark }) {
    if (depth < 1.5) return depth > 0 && WOOD[1];
    return { [LIGHT]: EARTH[0], [DARK]: WOOD[1] }[mark] ?? WOOD[2];
  },
};

export const SUMMER_TERRAINS = [
  { ...sea, props: { solid: true } },
  sand,
  grass,
  woods,
  patch('autumn', fallen, { edge: GOLD[1], fill: GOLD[2], light: AMBER[3], dark: GOLD[1] }),
  patch('litter', fallen, { edge: GOLD[1], fill: GOLD[1], light: AMBER[2], dark: GOLD[0] }),
  patch('moor', blades, { edge: GRASS[0], fill: HEATH[3], light: VIOLET[2], dark: HEATH[1] }),
  patch('bog', blades, { edge: HEATH[2], fill: HEATH[2], light: HEATH[3], dark: HEATH[0] }),
  patch('scree', specks, { edge: CRAG[3], fill: CRAG[4], light: CRAG[5], dark: CRAG[3] }),
  field,
  paths,
];

/** Floats on the sea, and shows its thickness to the south. */
function shelf({ depth, above, mark }) {
  if (depth > 0) return mark || depth < 1.2 ? SNOW[5] : ICE[5];
  if (above > 0) return ICE[4];
  return depth > -3.5 && ICE[3];
}

function snow({ depth, above, mark }) {
  if (depth > 1.2) return { [LIGHT]: SNOW[5], [DARK]: SNOW[3] }[mark] ?? SNOW[4];
  if (depth > 0) return SNOW[5];
  return above > 0 && SNOW[2];
}

function trodden({ depth, above, mark }) {
  if (depth <= 0) return depth > -1.2 && SNOW[5];
  if (above <= 0) return SNOW[1];
  return { [LIGHT]: SNOW[3], [DARK]: SNOW[1] }[mark] ?? SNOW[2];
}

export const WINTER_TERRAINS = [
  { ...sea, frames: 1, colorAt: (pixel) => ICE[Math.max(0, SEA.indexOf(sea.colorAt(pixel)) - 1)] },
  { name: 'ice', frames: 1, roughness: 1.8, texture: specks, colorAt: shelf },
  { name: 'snow', frames: 1, roughness: 1.2, texture: ridges, colorAt: snow },
  patch('woods', ridges, { edge: SNOW[3], fill: SNOW[3], light: SNOW[4], dark: SNOW[2] }),
  { ...paths, colorAt: trodden },
];

const CLIFF_HEIGHT = 13;

/**
 * A cliff's face hangs from the cell above, so its mask has two more bits: that cell's upper corners.
 * `top` is the ramp of what grows on it, from dark to light.
 */
export function cliffTiles(rock, top) {
  function tile(mask) {
    const smooth = () => 0;
    const here = depthField(mask & 0b1111, 1.4, smooth);
    const upper = depthField((mask >> 4) | ((mask & 0b11) << 2), 1.4, smooth);
    const depthAt = (x, y) => (y < 0 ? upper(x, y + TILE) : here(x, y));
    const marks = blades(randomFrom(mask), 1);
    return new Picture(TILE).paint((x, y) => {
      const depth = depthAt(x, y);
      if (depth > 2.5) return marks.get(x, y) && mask < 63 ? top[1] : top[2];
      if (depth > 0) return depth > 1 ? top[3] : top[0];
      const drop = range(CLIFF_HEIGHT + 3).findIndex((up) => depthAt(x, y - up) > 0);
      if (drop < 0) return depth > -1.5 ? rock[1] : depth > -2.5 && rock[0];
      if (drop >= CLIFF_HEIGHT) return drop === CLIFF_HEIGHT ? rock[0] : SHADOW;
      return faceAt(x, y, drop, rock);
    });
  }
  return Object.fromEntries(range(64).map((mask) => [`cliff${mask}`, tile(mask)]));
}

/** Columns of rock, lit from the left and darker towards the foot. */
function faceAt(x, y, drop, rock) {
  const along = (x + (drop > 6 ? 3 : 0)) % TILE;
  const inColumn = along < 5 ? along : along < 11 ? along - 5 : along - 11;
  if (drop === 1) return rock[0];
  if (inColumn === 0 || (drop === 6 && speck(x >> 1, 0) > 0.35)) return rock[drop > 8 ? 0 : 1];
  const light = (inColumn === 1 ? 3 : 2) + (drop < 6 && inColumn < 4 ? 1 : 0);
  return rock[light - (drop > 10 || speck(x, y) > 0.93 ? 1 : 0)];
}
