import { translate, union } from '../../base/geometry.ts';
import { contoursOfObject, piecesOf } from '../../content/solid-pieces.ts';
import type { Box, Entity } from '../../core.ts';

/** The box, from the anchor, around the collision shapes of an entity's tile, or else its bounds. */
export function usualBoxOf({ look, bounds, x, y }: Entity): Box {
  // With no layer and no properties, the shapes count whatever `solid` says.
  const shapes = contoursOfObject(look.object, look.tilesets, undefined, {}).flatMap(piecesOf);
  return shapes.length > 0 ? union(shapes) : translate(bounds, { x: -x, y: -y });
}
