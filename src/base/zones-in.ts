import type { Box } from './geometry.ts';

const WHOLE_SPACE = { x: -1e15, y: -1e15, width: 2e15, height: 2e15 };

/** In the file's order. Unlike a walk through `world.zones`, it makes no baked zone of another space. */
export function zonesIn<Zone>(
  world: { zonesAt(place: Box & { readonly space?: string }): Zone[] },
  space: string | undefined,
): Zone[] {
  return world.zonesAt({ ...WHOLE_SPACE, space });
}
