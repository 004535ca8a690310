import { type Matrix4, multiply, type Vector3 } from '../../base/matrix4.ts';
import type { Quaternion } from '../../content/zone-object.ts';
import type { GltfNode } from './gltf-schema.ts';
import { matrixOfNode } from './meshes.ts';

/**
 * The turn that points z where a node's own z does, and y as near its y as can be. Scale, shear and
 * mirroring, which no turn can hold, are left out.
 */
export function quaternionOf(node: GltfNode, parent: Matrix4): Quaternion {
  // One that is flat, or that grows from nothing, still faces somewhere.
  const scale = node.scale?.map((factor) => factor || 1);
  const matrix = multiply(parent, matrixOfNode({ ...node, scale }));
  const z = unit(axisOf(matrix, 2));
  const x = unit(cross(axisOf(matrix, 1), z));
  const quaternion = quaternionOfAxes(x, cross(z, x), z);
  return quaternion.every(Number.isFinite) ? quaternion : [0, 0, 0, 1];
}

function quaternionOfAxes(
  [xx, xy, xz]: Vector3,
  [yx, yy, yz]: Vector3,
  [zx, zy, zz]: Vector3,
): Quaternion {
  // Each is the answer times four of one of its parts, so the longest is the most exact.
  const multiples: Quaternion[] = [
    [yz - zy, zx - xz, xy - yx, 1 + xx + yy + zz],
    [1 + xx - yy - zz, xy + yx, zx + xz, yz - zy],
    [xy + yx, 1 - xx + yy - zz, yz + zy, zx - xz],
    [zx + xz, yz + zy, 1 - xx - yy + zz, xy - yx],
  ];
  const lengthOf = (multiple: Quaternion) => Math.hypot(...multiple);
  const longest = multiples.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
  return longest.map((part) => part / lengthOf(longest)) as Quaternion;
}

function axisOf(matrix: Matrix4, axis: number): Vector3 {
  const [x = 0, y = 0, z = 0] = matrix.slice(4 * axis);
  return [x, y, z];
}

function cross([ax, ay, az]: Vector3, [bx, by, bz]: Vector3): Vector3 {
  return [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
}

function unit([x, y, z]: Vector3): Vector3 {
  const length = Math.hypot(x, y, z);
  return [x / length, y / length, z / length];
}
