import type { Point, Size } from '../base/geometry.ts';
import type { Quad } from './quad.ts';

/** Sprites packed into one or more images. */
export interface Atlas {
  readonly frames: ReadonlyMap<string, AtlasFrame>;
  readonly animations: ReadonlyMap<string, AtlasAnimation>;
  /** By the URL that frames give as their `image`. A headless world loads none. */
  readonly images: ReadonlyMap<string, ImageBitmap | undefined>;
}

/**
 * A sprite as it was before packing: its matrix undoes rotation, trimming and scale, and leads into
 * a box of its size whose top left corner is (0, 0).
 */
export interface AtlasFrame extends Quad, Size {
  readonly name: string;
  /** A point of that box. */
  readonly pivot: Point;
  /** The edges of a nine-patch, which do not stretch. */
  readonly borders?: Insets;
  /** The room that a nine-patch leaves around what it holds. */
  readonly padding?: Insets;
}

export interface Insets {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface AtlasAnimation {
  readonly frames: readonly [TimedFrame, ...TimedFrame[]];
  readonly durationMs: number;
  /** False where the file says how often to play. `frames` then holds every pass. */
  readonly loops: boolean;
}

export interface TimedFrame {
  readonly frame: AtlasFrame;
  readonly durationMs: number;
}

/** The frame to show `timeMs` after the start. Without `loop`, the last one stays. */
export function frameOfAnimation(
  { frames, durationMs, loops }: AtlasAnimation,
  timeMs: number,
  { loop = loops }: { readonly loop?: boolean } = {},
): AtlasFrame {
  let leftMs = loop ? timeMs % durationMs : timeMs;
  let shown = frames[0];
  for (shown of frames) {
    leftMs -= shown.durationMs;
    if (leftMs < 0) break;
  }
  return shown.frame;
}
