import * as v from 'valibot';
import { isJsonObject } from '../../base/json.ts';

const Real = v.pipe(v.number(), v.finite());
const Length = v.pipe(Real, v.minValue(0));
const Index = v.pipe(Length, v.integer());
const Rect = v.object({ x: Real, y: Real, w: Length, h: Length });
const Point = v.object({ x: Real, y: Real });

/** Packers write some numbers as text. */
const Numeric = v.pipe(v.union([v.number(), v.string()]), v.transform(Number), Real);
const Scale = v.optional(v.pipe(Numeric, v.gtValue(0)), 1);

/** Through a Map, since a record would drop a name such as `constructor`. */
function byName<Item extends v.GenericSchema>(item: Item) {
  return v.pipe(
    v.unknown(),
    v.transform((value) => (isJsonObject(value) ? new Map(Object.entries(value)) : value)),
    v.map(v.string(), item, 'is not an object'),
  );
}

const frameFields = {
  frame: Rect,
  rotated: v.optional(v.boolean(), false),
  trimmed: v.optional(v.boolean(), true),
  spriteSourceSize: v.optional(Point),
  sourceSize: v.optional(v.object({ w: Length, h: Length })),
  duration: v.optional(Length),
  pivot: v.optional(Point),
  anchor: v.optional(Point),
  borders: v.optional(v.object({ left: Real, top: Real, right: Real, bottom: Real })),
  scale9Borders: v.optional(Rect),
  triangles: v.optional(v.unknown()),
};

const NamedFrame = v.object({ filename: v.string(), ...frameFields });
export type NamedFrame = v.InferOutput<typeof NamedFrame>;

const FrameHash = v.pipe(
  byName(v.object(frameFields)),
  v.transform((frames) => [...frames].map(([filename, frame]) => ({ filename, ...frame }))),
);

const Frames = v.lazy((input) => (Array.isArray(input) ? v.array(NamedFrame) : FrameHash));

const Tag = v.object({
  name: v.string(),
  from: Index,
  to: Index,
  direction: v.optional(
    v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse']),
    'forward',
  ),
  repeat: v.optional(v.pipe(Numeric, Index), 0),
});
export type Tag = v.InferOutput<typeof Tag>;

const ImagePath = v.pipe(v.string(), v.nonEmpty('is empty'));
const Animations = v.optional(byName(v.array(v.string())), {});

export const OnePage = v.object({
  frames: Frames,
  animations: Animations,
  meta: v.object({
    image: ImagePath,
    scale: Scale,
    frameTags: v.optional(v.array(Tag), []),
    related_multi_packs: v.optional(v.array(v.string()), []),
  }),
});

/** TexturePacker's multipack in one file. */
export const ManyPages = v.object({
  textures: v.array(v.object({ image: ImagePath, scale: Scale, frames: Frames })),
  animations: Animations,
});
