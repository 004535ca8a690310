import * as v from 'valibot';
import { REACH } from './compact.ts';

export const Real = v.pipe(v.number(), v.minValue(-(2 ** 31)), v.maxValue(2 ** 31));
export const Whole = v.pipe(Real, v.integer());
export const Length = v.pipe(Whole, v.minValue(0), v.maxValue(REACH));
export const Fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
export const Pair = v.tuple([Real, Real]);

export const GridSize = v.pipe(Whole, v.minValue(1), v.maxValue(4096));

export const CssColor = v.pipe(
  v.string(),
  v.regex(/^#[\da-f]{6}$/i, 'is not a colour of the form #rrggbb'),
  v.toLowerCase(),
);

export const Color = v.pipe(
  CssColor,
  v.transform((css) => Number.parseInt(css.slice(1), 16)),
);

function tileRect(tilesetUid: number, [x, y, width, height]: [number, number, number, number]) {
  return { tilesetUid, x, y, width, height };
}

/** A part of a tileset's image. Before LDtk 1.0 its four numbers were a list. */
export const TileRect = v.union([
  v.pipe(
    v.object({ tilesetUid: Whole, x: Whole, y: Whole, w: Length, h: Length }),
    v.transform(({ tilesetUid, x, y, w, h }) => tileRect(tilesetUid, [x, y, w, h])),
  ),
  v.pipe(
    v.object({ tilesetUid: Whole, srcRect: v.tuple([Whole, Whole, Length, Length]) }),
    v.transform(({ tilesetUid, srcRect }) => tileRect(tilesetUid, srcRect)),
  ),
]);

/** Values are checked by their type, in fields.ts. */
export const Fields = v.array(
  v.object({ __identifier: v.string(), __type: v.string(), __value: v.unknown() }),
);
export type Fields = v.InferOutput<typeof Fields>;
