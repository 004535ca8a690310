// The shape of the island. Points are the corners of cells.
import { randomFrom } from './random.js';

export const MAP_CELLS = 24;
const MAPS_ACROSS = 10;
export const CELLS = MAP_CELLS * MAPS_ACROSS;

/** A road crosses the island along this row, from the beach where the hero starts. */
export const ROAD_ROW = 150;

const random = randomFrom(7);
const bays = random.noise(70);
const coves = random.noise(19);
const dunes = random.noise(13);
const forests = random.noise(34);
const glades = random.noise(9);
const contours = random.noise(75);
const bends = random.noise(22);

const trails = (x, y) => contours(x + 1.8 * bends(x, y), y + 1.8 * bends(y, x));

/** Roughly how many cells inland a point is. Negative at sea. */
export function inland(x, y) {
  const fromMiddle = Math.hypot(x - CELLS / 2, y - CELLS / 2);
  return CELLS * 0.37 - fromMiddle + 15 * bays(x, y) + 3.5 * coves(x, y);
}

/** Above 0 in the woods. */
function wooded(x, y) {
  const nearCoast = Math.max(0, 11 - inland(x, y)) * 0.25;
  return forests(x, y) + 0.3 * glades(x, y) + 0.1 - nearCoast;
}

/** Cells to the nearest path: the road, or a trail that follows a contour of noise. */
export function toPath(x, y) {
  const toRoad = Math.abs(y - ROAD_ROW - 0.5 - 1.6 * Math.sin(x / 5.5 + 0.5));
  const slopeX = trails(x + 0.5, y) - trails(x - 0.5, y);
  const slopeY = trails(x, y + 0.5) - trails(x, y - 0.5);
  return Math.min(toRoad, Math.abs(trails(x, y)) / Math.hypot(slopeX, slopeY));
}

const isGrassy = (x, y) => inland(x, y) > 5 + 1.8 * dunes(x, y);

/** Whether each terrain covers a point. The sea's own terrain is its shallows. */
export const COVERS = {
  sea: (x, y) => inland(x, y) > -4 + 1.5 * dunes(y, x),
  sand: (x, y) => inland(x, y) > 0,
  grass: isGrassy,
  woods: (x, y) => wooded(x, y) > 0,
  paths: (x, y) => toPath(x, y) < 0.85 && isGrassy(x, y),
};
