import type { Box, Point } from '../../base/geometry.ts';

/** What one render sees. */
export interface Frame {
  /** In world coordinates. */
  readonly sight: Box;
  /** The point that parallax is measured from, or undefined where parallax is off. */
  readonly camera: Point | undefined;
  readonly timeMs: number;
}
