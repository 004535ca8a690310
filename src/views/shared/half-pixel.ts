import type { Entity } from '../../core.ts';
import { type Displacement, IN_PLACE } from './parallax.ts';

/**
 * Tiled rounds a picture on a half pixel up, and a GPU does that only for one this far past it.
 * It goes by the place in the world, not on the screen, so that a camera on a half pixel moves
 * tiles and the game's own sprites alike.
 */
export const NUDGE = 1 / 16;

export function nudgeAt(edge: number): number {
  return Math.abs(edge % 1) === 0.5 ? NUDGE : 0;
}

/** Only where the editor put the entity, since one that walks over half pixels would shake. */
export function nudgeOf({ x, y, look: { object }, zone: { origin } }: Entity): Displacement {
  if (x !== origin.x + object.x || y !== origin.y + object.y) return IN_PLACE;
  const { box } = object;
  // A far edge counts too, or a gap would open before the next object.
  return {
    x: nudgeAt(x + box.x) || nudgeAt(x + box.x + box.width),
    y: nudgeAt(y + box.y) || nudgeAt(y + box.y + box.height),
    scale: 1,
  };
}
