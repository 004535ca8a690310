import type { Box, Point } from '../../base/geometry.ts';
import type { BatchPool } from './batch-pool.ts';
import type { Textures } from './textures.ts';
import type { TilePainter } from './tile-painter.ts';

/** What one render sees. */
export interface Frame {
  /** In world coordinates. */
  readonly sight: Box;
  /** The point that parallax is measured from, or undefined where parallax is off. */
  readonly camera: Point | undefined;
  readonly timeMs: number;
}

/** What every part of one view shares. */
export interface ViewContext {
  readonly textures: Textures;
  readonly batches: BatchPool;
  readonly painter: TilePainter;
  /** Adds to the time that the view reports for the frame. */
  spend(ms: number): void;
}
