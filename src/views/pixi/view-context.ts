import type { WorldTextures } from './textures.ts';
import type { TilePainter } from './tile-painter.ts';

/** What every part of one view shares. */
export interface ViewContext {
  readonly textures: WorldTextures;
  readonly painter: TilePainter;
  /** Adds to the time that the view reports for the frame. */
  spend(ms: number): void;
}
