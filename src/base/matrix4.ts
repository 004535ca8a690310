import type { Box } from './geometry.ts';

/** Sixteen numbers, column by column, as in glTF. */
export type Matrix4 = readonly number[];

export type Vector3 = readonly [x: number, y: number, z: number];

type Numbers = Iterable<number>;

/** Scales, then turns by a quaternion, then moves. */
export function matrixOf(
  translation: Numbers = [],
  rotation: Numbers = [],
  scale: Numbers = [],
): Matrix4 {
  const [tx = 0, ty = 0, tz = 0] = translation;
  const [x = 0, y = 0, z = 0, w = 1] = rotation;
  const [sx = 1, sy = 1, sz = 1] = scale;
  // biome-ignore format: a column to a line
  return [
    (1 - 2 * (y * y + z * z)) * sx, 2 * (x * y + z * w) * sx, 2 * (x * z - y * w) * sx, 0,
    2 * (x * y - z * w) * sy, (1 - 2 * (x * x + z * z)) * sy, 2 * (y * z + x * w) * sy, 0,
    2 * (x * z + y * w) * sz, 2 * (y * z - x * w) * sz, (1 - 2 * (x * x + y * y)) * sz, 0,
    tx, ty, tz, 1,
  ];
}

/** The matrix that applies `inner`, then `outer`. */
export function multiply(outer: Matrix4, inner: Matrix4): Matrix4 {
  return inner.map((_, index) => {
    const row = index % 4;
    let sum = 0;
    for (let step = 0; step < 4; step++) {
      sum += (outer[4 * step + row] ?? 0) * (inner[index - row + step] ?? 0);
    }
    return sum;
  });
}

export function apply(matrix: Matrix4, x: number, y: number, z: number): Vector3 {
  const [a = 0, b = 0, c = 0, , d = 0, e = 0, f = 0, , g = 0, h = 0, i = 0] = matrix;
  return [
    a * x + d * y + g * z + (matrix[12] ?? 0),
    b * x + e * y + h * z + (matrix[13] ?? 0),
    c * x + f * y + i * z + (matrix[14] ?? 0),
  ];
}

/** The least upright box around the transformed box from `min` to `max`. */
export function boxBetween(min: Numbers, max: Numbers, matrix: Matrix4): Box {
  const [x0 = 0, y0 = 0, z0 = 0] = min;
  const [x1 = 0, y1 = 0, z1 = 0] = max;
  const corners = [x0, x1].flatMap((x) =>
    [y0, y1].flatMap((y) => [z0, z1].map((z) => apply(matrix, x, y, z))),
  );
  const spanAlong = (axis: 0 | 1 | 2) => {
    const places = corners.map((corner) => corner[axis]);
    const least = tidy(Math.min(...places));
    return [least, tidy(tidy(Math.max(...places)) - least)] as const;
  };
  const [[x, width], [y, height], [z, depth]] = [spanAlong(0), spanAlong(1), spanAlong(2)];
  return { x, y, z, width, height, depth };
}

/** To a tenth of a millimetre. glTF's 32-bit numbers would leave gaps between zones that touch. */
export function tidy(metres: number): number {
  return Math.round(metres * 1e4) / 1e4 + 0;
}
