import type { Box } from './geometry.ts';

/** A box as rbush takes it. Not typed as its `BBox`, which would make games install its types. */
export function toBBox({ x, y, width, height }: Box) {
  return { minX: x, minY: y, maxX: x + width, maxY: y + height };
}

/** The same in 3D, by x and z. A box with no z reaches all the way along it. */
export function toGroundPlan({ x, z, width, depth = 0 }: Box) {
  return { minX: x, minY: z ?? -Infinity, maxX: x + width, maxY: (z ?? Infinity) + depth };
}
