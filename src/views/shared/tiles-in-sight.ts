import type { Point } from '../../base/geometry.ts';
import type { Frame } from './frame.ts';
import type { LayerPatches } from './layer-patches.ts';
import type { Written } from './layer-writer.ts';
import { type Displacement, displacementOf, sightOfLayer } from './parallax.ts';

export interface TilesInSight<Buffers> {
  readonly patches: readonly Written<Buffers>[];
  readonly moved: Displacement;
  /** A whole point near the camera. Positions reach the GPU relative to it, and so small. */
  readonly pivot: Point;
}

/** What a frame shows of the tile layer of a zone at `origin`. */
export function tilesInSight<Buffers>(
  patches: LayerPatches<Buffers>,
  origin: Point,
  { sight, camera, timeMs }: Frame,
): TilesInSight<Buffers> {
  const moved = displacementOf(patches.layer, origin, camera);
  const { x, y, width, height } = sightOfLayer(sight, moved);
  return {
    patches: patches.inSight({ x: x - origin.x, y: y - origin.y, width, height }, timeMs),
    moved,
    pivot: { x: Math.round(x), y: Math.round(y) },
  };
}
