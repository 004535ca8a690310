import type { DrawClock } from '../shared/draw-clock.ts';
import type { WorldTextures } from './textures.ts';
import type { TilePainter } from './tile-painter.ts';

/** What every part of one view shares. */
export interface ViewContext {
  readonly textures: WorldTextures;
  readonly painter: TilePainter;
  readonly clock: DrawClock;
}
