// The shape of the first isle. Points are the corners of cells.
import { randomFrom } from './art/kit.js';
import { distanceTo, inside } from './landscape.js';

export const MAP_CELLS = 20;
export const CELLS = MAP_CELLS * 9;

/** Each is in the middle of the map of its name, to which the game's compass points. */
export const SITES = { camp: [90, 150], manor: [50, 90], crypt: [130, 70] };

const random = randomFrom(5);
const [bays, coves, edges, forests, glades, crags] = [45, 15, 8, 26, 8, 13].map(random.noise);

// biome-ignore format: a table
export const toRoad = distanceTo(
  [[90, 150.5], [91, 141], [84, 128], [72, 118], [62, 100], [50.5, 97], [50.5, 90]],
  [[90, 150.5], [98, 150.5], [108, 150.5], [111, 146], [119, 138], [120, 120], [134, 100], [130.5, 82], [130.5, 70]],
  [[58, 99], [70, 90], [76, 72], [96, 66], [112, 72], [120, 81], [131, 80]],
  [[88, 68], [90, 58], [82, 48], [90.5, 42], [90.5, 35]],
  [[91, 150], [94.5, 151], [94.5, 155]],
  [[66, 108], [54, 118], [42, 118.5]],
);
// biome-ignore format: a table
const toRiver = distanceTo([[100, 96], [110, 110], [101, 124], [109, 136], [104, 145], [104, 156], [106, 175]]);

/** Roughly how many cells a point is from the open sea. The harbour's shore is kept as planned. */
export function inland(x, y) {
  const wildness = Math.min(1, Math.hypot(x - 90, y - 156) / 45);
  return (
    inside(x, y, [90, 90, 66]) + 6 * wildness * bays(x, y) + (0.5 + wildness * 2) * coves(x, y)
  );
}

const toFreshWater = (x, y) =>
  Math.min(toRiver(x, y) - 1.9, -inside(x, y, [98, 92, 15, 10]) + 2 * coves(y, x));

const region = (ellipse) => (x, y) =>
  inside(x, y, ellipse) + 3 * coves(y, x) + 1.5 * edges(x, y) > 0;
export const inHighlands = region([88, 42, 34, 19]);
const inAutumn = region([48, 86, 20, 26]);
const inMoor = region([133, 72, 19, 24]);
const inDunes = region([142, 122, 16, 20]);

const dryness = (x, y) =>
  inDunes(x, y) ? 0 : Math.min(inland(x, y) - 2.6 - edges(x, y) * 0.8, toFreshWater(x, y) - 0.7);
const isGrassy = (x, y) => dryness(x, y) > 0;
const onGrass = (covers) => (x, y) => dryness(x, y) > 1.5 && covers(x, y);

/** How deep in a clearing a point is, where nothing grows by chance. */
export const cleared = (x, y) =>
  Math.max(
    ...[
      [90, 149, 9, 8],
      [50, 90, 8, 7],
      [130, 70, 8, 8],
      [90, 35, 4],
      [66, 124, 9, 7],
      [42, 118, 3],
    ].map((ellipse) => inside(x, y, ellipse)),
  );

const isWooded = (x, y) =>
  inside(x, y, [73, 143, 12, 11]) + 1.5 * edges(x, y) > 0 ||
  (forests(x, y) + 0.3 * glades(x, y) > 0.05 && cleared(x, y) < -3);

export const COVERS = {
  sea: (x, y) => inland(x, y) > -4 + 1.5 * edges(y, x) && toFreshWater(x, y) > -4,
  sand: (x, y) => inland(x, y) > 0 && toFreshWater(x, y) > 0,
  grass: isGrassy,
  woods: onGrass(isWooded),
  autumn: onGrass(inAutumn),
  litter: onGrass((x, y) => inside(x, y, [48, 86, 16, 22]) > 0 && glades(y, x) > 0.2),
  moor: onGrass(inMoor),
  bog: onGrass((x, y) => inside(x, y, [133, 72, 15, 20]) > 0 && glades(y, x) > 0.3),
  scree: onGrass(
    (x, y) =>
      (inHighlands(x, y) && crags(x, y) > -0.45) || inside(x, y, [98.5, 143.5, 5.5, 4.5]) > 0,
  ),
  field: (x, y) => y >= 122 && y <= 127 && x >= 60 && x <= 73 && x !== 66 && x !== 67,
  paths: (x, y) =>
    inland(x, y) > 1.5 &&
    toFreshWater(x, y) > 0.7 &&
    (toRoad(x, y) < 0.85 || inside(x, y, [90, 149.5, 5.2, 2.4]) > 0),
  cliffs: (x, y) =>
    inside(x, y, [98.5, 139.5, 4.6, 3.2]) > 0 ||
    (inHighlands(x, y) &&
      crags(x, y) > 0.12 &&
      toRoad(x, y) > 3.5 &&
      cleared(x, y) < -1 &&
      dryness(x, y) > 3),
};
