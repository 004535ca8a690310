import { Text } from 'pixi.js';
import type { Box } from '../../base/geometry.ts';
import type { ObjectText } from '../../content/zone-object.ts';
import { placeText } from '../shared/text-placement.ts';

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
  label.position.copyFrom(placeText(text, box, label));
  return label;
}
