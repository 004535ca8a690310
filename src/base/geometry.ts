import { usageError } from './errors.ts';

/** Only a 3D world's points have `z`. There, `y` is up. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z?: number | undefined;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x, y, z` is the least corner. A box without `z` is flat, and meets others at any `z`. */
export interface Box extends Point, Size {
  readonly depth?: number | undefined;
}

/** Maps (x, y) to (a·x + c·y + tx, b·x + d·y + ty). */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly tx: number;
  readonly ty: number;
}

/** Edges this close count as touching, since sums of fractional coordinates are not exact. */
export const TOUCH_DISTANCE = 1e-6;

/** Whether two boxes share area. A point on a border overlaps only the box that begins there. */
export function overlaps(a: Box, b: Box): boolean {
  return onEveryAxis(a, b, spansOverlap);
}

/** Whether two boxes overlap, or meet at an edge or a corner. */
export function touches(a: Box, b: Box): boolean {
  return onEveryAxis(a, b, spansTouch);
}

export function contains(outer: Box, inner: Box): boolean {
  return onEveryAxis(outer, inner, spanContains);
}

type SpanTest = (start: number, length: number, otherStart: number, otherLength: number) => boolean;

function onEveryAxis(a: Box, b: Box, test: SpanTest): boolean {
  if (!test(a.x, a.width, b.x, b.width) || !test(a.y, a.height, b.y, b.height)) return false;
  return a.z === undefined || b.z === undefined || test(a.z, a.depth ?? 0, b.z, b.depth ?? 0);
}

const spansOverlap: SpanTest = (start, length, otherStart, otherLength) =>
  start === otherStart || (start < otherStart + otherLength && otherStart < start + length);

const spansTouch: SpanTest = (start, length, otherStart, otherLength) =>
  start <= otherStart + otherLength + TOUCH_DISTANCE &&
  otherStart <= start + length + TOUCH_DISTANCE;

const spanContains: SpanTest = (start, length, otherStart, otherLength) =>
  start <= otherStart && otherStart + otherLength <= start + length;

/** A box as it is, and a point as a box of no size. Any other field is left behind. */
export function boxAt({ x, y, z, width = 0, height = 0, depth }: Point & Partial<Box>): Box {
  return { x, y, z, width, height, depth };
}

export function centreOf({ x, y, z, width, height, depth = 0 }: Box): Point {
  const flat = { x: x + width / 2, y: y + height / 2 };
  return z === undefined ? flat : { ...flat, z: z + depth / 2 };
}

/** The way from one point to another. It has `z` if both have. */
export function offset(from: Point, to: Point): Point {
  const flat = { x: to.x - from.x, y: to.y - from.y };
  return from.z === undefined || to.z === undefined ? flat : { ...flat, z: to.z - from.z };
}

export function distanceTo(box: Box, point: Point): number {
  const { x, y, z = 0 } = offset(box, point);
  const gap = (at: number, length = 0) => Math.max(-at, 0, at - length);
  return Math.hypot(gap(x, box.width), gap(y, box.height), gap(z, box.depth));
}

/** The point of a flat box that is nearest to another. */
export function nearestIn({ x, y, width, height }: Box, point: Point): Point {
  return {
    x: Math.min(Math.max(point.x, x), x + width),
    y: Math.min(Math.max(point.y, y), y + height),
  };
}

/** What is flat stays flat. */
export function translate<Moved extends Point>(point: Moved, by: Point): Moved {
  const moved = { ...point, x: point.x + by.x, y: point.y + by.y };
  return point.z === undefined ? moved : { ...moved, z: point.z + (by.z ?? 0) };
}

/** A 3D box with all that is above and below it. */
export function columnOf(box: Box): Box {
  return box.z === undefined ? box : { ...boxAt(box), y: -1e12, height: 2e12 };
}

export function inflate(box: Box, margin: number): Box {
  const { x, y, z, width, height, depth = 0 } = box;
  const flat = {
    x: x - margin,
    y: y - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
  };
  return z === undefined ? flat : { ...flat, z: z - margin, depth: depth + 2 * margin };
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** The least flat box around some points, of which there must be one. */
export function boxAround(points: Iterable<Point>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The least box around some boxes, of which there must be one. It is flat if any of them is. */
export function union(boxes: readonly Box[]): Box {
  const flat = boxAround(boxes.flatMap(cornersOf));
  let [near, far] = [Infinity, -Infinity];
  for (const { z, depth = 0 } of boxes) {
    if (z === undefined) return flat;
    near = Math.min(near, z);
    far = Math.max(far, z + depth);
  }
  return { ...flat, z: near, depth: far - near };
}

export function transform({ a, b, c, d, tx, ty }: Matrix, { x, y }: Point): Point {
  return { x: a * x + c * y + tx, y: b * x + d * y + ty };
}

/** The least upright box around a transformed one. */
export function transformBox(matrix: Matrix, box: Box): Box {
  const { a, b, c, d } = matrix;
  const { x, y } = transform(matrix, box);
  return {
    x: x + Math.min(0, a * box.width) + Math.min(0, c * box.height),
    y: y + Math.min(0, b * box.width) + Math.min(0, d * box.height),
    width: Math.abs(a * box.width) + Math.abs(c * box.height),
    height: Math.abs(b * box.width) + Math.abs(d * box.height),
  };
}

/** The matrix that applies `first`, then `second`. */
export function compose(first: Matrix, second: Matrix): Matrix {
  return {
    a: second.a * first.a + second.c * first.b,
    b: second.b * first.a + second.d * first.b,
    c: second.a * first.c + second.c * first.d,
    d: second.b * first.c + second.d * first.d,
    tx: second.a * first.tx + second.c * first.ty + second.tx,
    ty: second.b * first.tx + second.d * first.ty + second.ty,
  };
}

export function invert({ a, b, c, d, tx, ty }: Matrix): Matrix {
  const determinant = a * d - b * c;
  return {
    a: d / determinant,
    b: -b / determinant,
    c: -c / determinant,
    d: a / determinant,
    tx: (c * ty - d * tx) / determinant,
    ty: (b * tx - a * ty) / determinant,
  };
}

/** Turns clockwise on a screen whose y points down, then moves to `position`. */
export function placement(position: Point, degrees: number): Matrix {
  const radians = (degrees * Math.PI) / 180;
  // Quarter turns are made exact, so that turned tiles still meet their neighbours.
  const snap = degrees % 90 === 0 ? Math.round : Number;
  const cos = snap(Math.cos(radians));
  const sin = snap(Math.sin(radians));
  return { a: cos, b: sin, c: -sin, d: cos, tx: position.x, ty: position.y };
}

export function checkPosition(x: number, y: number, z = 0): void {
  if (Number.isFinite(x) && Number.isFinite(y) && Number.isFinite(z)) return;
  throw usageError(`a position needs finite numbers, not (${x}, ${y}, ${z})`);
}

export function checkSize(width: number, height: number, depth = 0): void {
  if ([width, height, depth].every((length) => Number.isFinite(length) && length >= 0)) return;
  throw usageError(`a size needs finite numbers of 0 or more, not ${width} × ${height} × ${depth}`);
}
