import type { Box } from './geometry.ts';

export const EVERYWHERE = { minX: -Infinity, minY: -Infinity, maxX: Infinity, maxY: Infinity };

/** A box as rbush takes it. Not typed as its `BBox`, which would make games install its types. */
export function toBBox({ x, y, width, height }: Box) {
  return { minX: x, minY: y, maxX: x + width, maxY: y + height };
}
