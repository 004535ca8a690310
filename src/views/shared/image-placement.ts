import { type Box, type Point, type Size, translate } from '../../base/geometry.ts';
import type { ImageLayer } from '../../content/layer.ts';
import type { Zone } from '../../core.ts';
import { nudgeAt } from './half-pixel.ts';
import { displacementOf } from './parallax.ts';

export interface ImagePlacement {
  /** What the image and its repeats cover, in world coordinates. */
  readonly box: Box;
  /** Where one copy starts, from that box's corner. */
  readonly offset: Point;
  readonly scale: Point;
}

/** `size` is that of the image, or of the part that the layer shows. */
export function placeImage(
  layer: ImageLayer,
  { origin, content, bounds }: Zone,
  size: Size,
  camera: Point | undefined,
): ImagePlacement {
  const { position, repeatX, repeatY } = layer;
  const filled = content?.frame ? translate(content.frame, origin) : bounds;
  const moved = displacementOf(layer, origin, camera);
  const x = (origin.x + position.x) * moved.scale + moved.x + nudgeAt(origin.x + position.x);
  const y = (origin.y + position.y) * moved.scale + moved.y + nudgeAt(origin.y + position.y);
  const scale = { x: layer.scale.x * moved.scale, y: layer.scale.y * moved.scale };
  const box = {
    x: repeatX ? filled.x : x,
    y: repeatY ? filled.y : y,
    width: repeatX ? filled.width : size.width * scale.x,
    height: repeatY ? filled.height : size.height * scale.y,
  };
  const offset = { x: x - box.x, y: y - box.y };
  // Each zone has a piece of the endless backdrop. They join only if all count from one origin.
  const factor = camera && layer.parallax?.factor;
  if (factor && repeatX && factor.x !== 1) {
    offset.x = (offset.x - origin.x * factor.x) % (size.width * scale.x);
  }
  if (factor && repeatY && factor.y !== 1) {
    offset.y = (offset.y - origin.y * factor.y) % (size.height * scale.y);
  }
  return { box, offset, scale };
}
