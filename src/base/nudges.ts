import type { Point, Size } from './geometry.ts';

/** Longer than a frame, since a clamp has nothing to do until the body has stepped out again. */
const MOST_GAP_MS = 100;

/**
 * Tells a body's nudges, the short moves that a clamp or a wind makes again and again, from the moves
 * that put it somewhere. Even a short one of those must be exact, or it may miss its ledge.
 */
export class Nudges {
  #lastMs = -Infinity;

  /** Notes a move of the game's, and returns whether it is a nudge. */
  note(by: Point, body: Size, nowMs: number): boolean {
    const followsAnother = nowMs - this.#lastMs <= MOST_GAP_MS;
    this.#lastMs = nowMs;
    return followsAnother && Math.abs(by.x) < body.width && Math.abs(by.y) < body.height;
  }
}

/**
 * Whether a nudge is exact along one axis, so that the body's own move is dropped. It is where the game
 * has also stopped the body or turned it back, as when it snaps one to a grid.
 */
export function isExact(nudge: number, ownMove: number, velocity: number): boolean {
  return nudge !== 0 && ownMove * velocity <= 0;
}
