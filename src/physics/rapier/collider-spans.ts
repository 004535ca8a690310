// Rapier does not give a collider's box.
import {
  Ball,
  Capsule,
  type Collider,
  Compound,
  type RigidBody,
  type Rotation,
  type Shape,
  type Vector,
} from '@dimforge/rapier3d-compat';
import { apply, type Matrix4, matrixOf, multiply, type Vector3 } from '../../base/matrix4.ts';

/** Half the size of a shape that does not tell its own, such as a height field. */
const UNKNOWN: Vector3 = [1, 1, 1];
const ORIGIN: Vector3 = [0, 0, 0];
const AXES = [0, 1, 2] as const;

/** A box in a shape's own coordinates, and how far the shape is rounded out beyond it. */
interface Extent {
  readonly centre: Vector3;
  readonly half: Vector3;
  readonly rounding?: number | undefined;
}

/** The extents of shapes that are lists of vertices or of parts, so that each list is read once. */
export type Hulls = WeakMap<Float32Array | Shape[], Extent>;

export type Spans = Record<keyof Vector, { readonly least: number; readonly most: number }>;

interface Sizes {
  readonly halfExtents?: Vector;
  readonly halfHeight?: number;
  readonly radius?: number;
  readonly borderRadius?: number;
  readonly vertices?: Float32Array;
}

/** They go by the body's place: after a teleport the collider's own lags a step. */
export function spansOf(collider: Collider, body: RigidBody, hulls: Hulls): Spans {
  const inBody = poseOf(collider.translationWrtParent(), collider.rotationWrtParent());
  const matrix = multiply(poseOf(body.translation(), body.rotation()), inBody);
  return spansAt(matrix, extentOf(collider.shape, hulls));
}

function spansAt(matrix: Matrix4, { centre, half, rounding = 0 }: Extent): Spans {
  const middle = apply(matrix, ...centre);
  const spanAlong = (axis: 0 | 1 | 2) => {
    let reach = rounding;
    for (const own of AXES) reach += half[own] * Math.abs(matrix[4 * own + axis] ?? 0);
    return { least: middle[axis] - reach, most: middle[axis] + reach };
  };
  return { x: spanAlong(0), y: spanAlong(1), z: spanAlong(2) };
}

function poseOf(at?: Vector | null, turn?: Rotation | null): Matrix4 {
  return matrixOf(at ? [at.x, at.y, at.z] : [], turn ? [turn.x, turn.y, turn.z, turn.w] : []);
}

function extentOf(shape: Shape, hulls: Hulls): Extent {
  const { halfExtents, halfHeight = 0, radius, borderRadius, vertices } = shape as Sizes;
  if (shape instanceof Ball || shape instanceof Capsule)
    return { centre: ORIGIN, half: [0, halfHeight, 0], rounding: radius };
  if (shape instanceof Compound) {
    const extent = hulls.get(shape.shapes) ?? extentOfVertices(cornersOfParts(shape, hulls));
    hulls.set(shape.shapes, extent);
    return extent;
  }
  if (vertices) {
    const extent = hulls.get(vertices) ?? extentOfVertices(vertices);
    hulls.set(vertices, extent);
    return { ...extent, rounding: borderRadius };
  }
  let half = UNKNOWN;
  if (halfExtents) half = [halfExtents.x, halfExtents.y, halfExtents.z];
  else if (radius !== undefined) half = [radius, halfHeight, radius];
  return { centre: ORIGIN, half, rounding: borderRadius };
}

function cornersOfParts({ shapes, positions, rotations }: Compound, hulls: Hulls): Float32Array {
  const corners = shapes.flatMap((part, index) => {
    const { x, y, z } = spansAt(poseOf(positions[index], rotations[index]), extentOf(part, hulls));
    return [x.least, y.least, z.least, x.most, y.most, z.most];
  });
  return Float32Array.from(corners);
}

function extentOfVertices(vertices: Float32Array): Extent {
  const spanAlong = (axis: number) => {
    const places = vertices.filter((_, index) => index % 3 === axis);
    const least = places.reduce((a, b) => Math.min(a, b));
    const most = places.reduce((a, b) => Math.max(a, b));
    return { centre: (least + most) / 2, half: (most - least) / 2 };
  };
  const [x, y, z] = [spanAlong(0), spanAlong(1), spanAlong(2)];
  return { centre: [x.centre, y.centre, z.centre], half: [x.half, y.half, z.half] };
}
