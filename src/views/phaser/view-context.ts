import type { Scene } from 'phaser';
import type { DrawClock } from '../shared/draw-clock.ts';
import type { Frame } from '../shared/frame.ts';
import type { Blender } from './blender.ts';
import type { DrawingContext } from './gpu.ts';
import type { WorldTextures } from './textures.ts';
import type { TilePainter } from './tile-painter.ts';

/** What every part of one view shares. */
export interface ViewContext {
  readonly scene: Scene;
  readonly textures: WorldTextures;
  readonly painter: TilePainter;
  readonly clock: DrawClock;
  readonly blender: Blender;
  /** What the camera that is drawing sees. Each camera draws the same objects in turn. */
  frameIn(context: DrawingContext): Frame;
}
