import type { Box, Point } from '../../base/geometry.ts';
import { type Layer, parallaxShift } from '../../content/layer.ts';

/** A point p of a layer, in world coordinates, is drawn at p · scale + (x, y). */
export interface Displacement extends Point {
  readonly scale: number;
}

export const IN_PLACE: Displacement = { x: 0, y: 0, scale: 1 };

export function displacementOf(layer: Layer, origin: Point, camera?: Point): Displacement {
  if (!layer.parallax || !camera) return IN_PLACE;
  const { scale } = layer.parallax;
  const shift = parallaxShift(layer.parallax, { x: camera.x - origin.x, y: camera.y - origin.y });
  return { x: shift.x + origin.x * (1 - scale), y: shift.y + origin.y * (1 - scale), scale };
}

/** The part of a displaced layer that shows in `sight`. */
export function sightOfLayer(sight: Box, { x, y, scale }: Displacement): Box {
  return {
    x: (sight.x - x) / scale,
    y: (sight.y - y) / scale,
    width: sight.width / scale,
    height: sight.height / scale,
  };
}
