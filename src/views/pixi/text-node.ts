import { Text } from 'pixi.js';
import type { Box } from '../../base/geometry.ts';
import type { ObjectText } from '../../content/zone-object.ts';

const SHARE_OF_ROOM = { left: 0, justify: 0, top: 0, center: 0.5, right: 1, bottom: 1 } as const;

/** A text object, laid out in its box. */
export function textNode(text: ObjectText, box: Box): Text {
  const label = new Text({
    text: text.text,
    style: {
      fontFamily: text.fontFamily,
      fontSize: text.fontSize,
      fontWeight: text.bold ? 'bold' : 'normal',
      fontStyle: text.italic ? 'italic' : 'normal',
      fill: text.color,
      align: text.align,
      wordWrap: text.wrap,
      wordWrapWidth: box.width,
    },
  });
  label.x = box.x + (box.width - label.width) * SHARE_OF_ROOM[text.align];
  label.y = box.y + (box.height - label.height) * SHARE_OF_ROOM[text.verticalAlign];
  return label;
}
