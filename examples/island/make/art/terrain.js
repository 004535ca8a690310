// Each terrain has a tile for every set of a cell's corners that it covers.
import { randomFrom } from '../random.js';
import { EARTH, GRASS, SAND, SEA, SHADOW } from './palette.js';
import { Picture } from './picture.js';

export const TILE = 16;
export const VARIANTS = 4;

/** The corners of a cell, in the order of their bits in a mask. */
export const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
export const ALL_CORNERS = 0b1111;

/** From the bottom up. `colorAt` gets how far inside the terrain a pixel is, and its texture. */
export const TERRAINS = [
  { name: 'sea', frames: 4, roughness: 1.5, texture: ripples, colorAt: sea },
  { name: 'sand', frames: 4, roughness: 0.6, texture: specks, colorAt: sand },
  { name: 'grass', frames: 1, roughness: 1.6, texture: blades, colorAt: grass },
  { name: 'woods', frames: 1, roughness: 2.4, texture: blades, colorAt: woods },
  { name: 'paths', frames: 1, roughness: 1.1, texture: specks, colorAt: path },
];

export const LIGHT = 1;
export const DARK = 2;
const SURF_BY_FRAME = [1.2, 2.2, 3.2, 2.2];

export function terrainTile(terrain, mask, variant, frame) {
  const random = randomFrom(variant * 16 + mask);
  const depthAt = depthField(mask, terrain.roughness, random.noise(9));
  const marks = terrain.texture(random, variant, frame);
  return new Picture(TILE).paint((x, y) => {
    const pixel = { depth: depthAt(x, y), above: depthAt(x, y - 2), mark: marks.get(x, y) };
    return terrain.colorAt({ ...pixel, frame, isOdd: (x + y) % 2 === 1 });
  });
}

/** Pixels from the terrain's edge, negative outside it. Tiles agree along their borders. */
export function depthField(mask, roughness, noise) {
  const [a, b, c, d] = CORNERS.map((_, bit) => (mask >> bit) & 1);
  const mix = (from, to, share) => from + (to - from) * share;
  return (x, y) => {
    const u = (x + 0.5) / TILE;
    const v = Math.max(0, (y + 0.5) / TILE);
    const cover = mix(mix(a, b, u), mix(c, d, u), v);
    const inMiddle = Math.sin(Math.PI * u) * Math.sin(Math.PI * v);
    const repeating = Math.sin(2 * Math.PI * (2 * u + v)) + Math.sin(2 * Math.PI * (3 * v - u));
    const nearEdge = 4 * cover * (1 - cover);
    const wobble = 1.5 * noise(x, y) * inMiddle + 0.4 * repeating;
    return (cover - 0.5) * TILE + wobble * roughness * nearEdge;
  };
}

export function scatter(random, count, shapes) {
  const marks = new Picture(TILE);
  for (let placed = 0; placed < count; placed++) {
    marks.stamp(random.pick(shapes), { l: LIGHT, d: DARK }, random.below(12), random.below(14));
  }
  return marks;
}

function ripples(random, variant, frame) {
  const swell = [
    ['', '..l'],
    ['..l', '.l.l'],
    ['.lll', 'l...l'],
    ['', 'll.ll'],
  ];
  return scatter(random, variant < 2 ? 0 : 1, [swell[(frame + variant * 2) % swell.length]]);
}

export function specks(random, variant) {
  return scatter(random, 1 + variant, [['d'], ['l'], ['dd'], ['ll', 'dd']]);
}

export function blades(random, variant) {
  return scatter(random, variant, [
    ['d.d', '.d'],
    ['l', 'd'],
    ['l.l', 'd.d'],
    ['..l', 'l'],
  ]);
}

function sea({ depth, mark, isOdd }) {
  const step = [-4, 0, 4].filter((edge) => depth + (isOdd ? 0.6 : -0.6) > edge).length;
  return SEA[step + (mark ? 1 : 0)];
}

function sand({ depth, mark, frame }) {
  const surf = SURF_BY_FRAME[frame];
  if (depth > 5) return { [LIGHT]: SAND[4], [DARK]: SAND[2] }[mark] ?? SAND[3];
  if (depth > 3.5) return SAND[2];
  if (depth > surf - 2) return SAND[1];
  if (depth > surf - 3.8) return SEA[5];
  return depth > -4 - surf / 2 && SEA[4];
}

function grass({ depth, above, mark }) {
  if (depth > 1.2) return { [LIGHT]: GRASS[5], [DARK]: GRASS[3] }[mark] ?? GRASS[4];
  if (depth > 0) return above > depth + 0.5 ? GRASS[1] : GRASS[2];
  return above > 0 && SAND[1];
}

function woods({ depth, mark, isOdd }) {
  if (depth > 2) return { [LIGHT]: GRASS[3], [DARK]: GRASS[1] }[mark] ?? GRASS[2];
  return depth > (isOdd ? -4 : -2) && GRASS[3];
}

function path({ depth, above, mark }) {
  if (depth <= 0) return depth > -1 && SHADOW;
  if (above <= 0 || depth < 1) return EARTH[1];
  return { [LIGHT]: EARTH[3], [DARK]: EARTH[1] }[mark] ?? EARTH[2];
}
