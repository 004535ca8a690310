import * as v from 'valibot';
import {
  classAndProperties,
  color,
  count,
  flag,
  fraction,
  gid,
  point,
  real,
  text,
} from './values.ts';

const objectText = v.object({
  text,
  fontfamily: v.optional(v.string(), 'sans-serif'),
  pixelsize: v.optional(real, 16),
  color,
  bold: v.optional(flag, false),
  italic: v.optional(flag, false),
  underline: v.optional(flag, false),
  strikeout: v.optional(flag, false),
  wrap: v.optional(flag, false),
  halign: v.optional(v.picklist(['left', 'center', 'right', 'justify']), 'left'),
  valign: v.optional(v.picklist(['top', 'center', 'bottom']), 'top'),
});

/** What has no default here is inherited from the template where it is absent. */
export const objectSchema = v.object({
  ...classAndProperties,
  ...point.entries,
  id: v.optional(count, 0),
  name: text,
  type: text,
  template: text,
  width: v.optional(real, 0),
  height: v.optional(real, 0),
  gid: v.optional(gid, 0),
  rotation: v.optional(real),
  opacity: v.optional(fraction),
  visible: v.optional(flag),
  ellipse: v.optional(flag),
  capsule: v.optional(flag),
  point: v.optional(flag),
  polygon: v.optional(v.array(point)),
  polyline: v.optional(v.array(point)),
  text: v.optional(objectText),
});

export type TiledObject = v.InferOutput<typeof objectSchema>;
