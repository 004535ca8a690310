import type { Box, Point, Size } from '../../base/geometry.ts';
import type { ObjectText } from '../../content/zone-object.ts';

const SHARE_OF_ROOM = { left: 0, justify: 0, top: 0, center: 0.5, right: 1, bottom: 1 } as const;

/** Where the top left corner of laid-out text goes in its object's box. */
export function placeText({ align, verticalAlign }: ObjectText, box: Box, size: Size): Point {
  return {
    x: box.x + (box.width - size.width) * SHARE_OF_ROOM[align],
    y: box.y + (box.height - size.height) * SHARE_OF_ROOM[verticalAlign],
  };
}
