import type { Point } from './geometry.ts';

/** In pixels: a body lies up to half of one inside its floor, and a whole one is a step over the border. */
const SINKING = 0.75;

/**
 * A border belongs to the zone that begins there, but feet on a map's last row are still in that map.
 * `toMiddle` leads from a flat entity's anchor to the middle of its box.
 */
export function anchorJustInside({ x, y }: Point, toMiddle: Point): Point {
  return {
    x: toMiddle.x < 0 ? x - SINKING : x,
    y: toMiddle.y < 0 ? y - SINKING : y,
  };
}
