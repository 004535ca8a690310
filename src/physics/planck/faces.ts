// The geometry of a solid piece's sides and of what meets them, in metres.
import { AABB, CircleShape, type Fixture, type PolygonShape } from 'planck';
import type { Box, Point } from '../../core.ts';

const scratch = new AABB();

export interface Face {
  readonly from: Point;
  readonly to: Point;
  /** Outwards, of length 1. */
  readonly normal: Point;
}

/** Solid pieces belong to bodies at the origin, so their corners are the world's. */
export function facesOf(piece: Fixture): Face[] {
  const { m_vertices: corners, m_normals: normals } = piece.getShape() as PolygonShape;
  return corners.map((from, index) => ({
    from,
    to: corners[(index + 1) % corners.length] as Point,
    normal: normals[index] as Point,
  }));
}

/** The nearest point of a face that is `margin` from its ends, or else its middle. */
export function nearestOn({ from, to }: Face, point: Point, margin: number) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / length ** 2;
  const least = Math.min(margin / length, 0.5);
  const share = Math.min(1 - least, Math.max(least, along));
  const [x, y] = [from.x + share * dx, from.y + share * dy];
  return { x, y, distance: Math.hypot(x - point.x, y - point.y), isEnd: share !== along };
}

/** A fixture's corner, or a circle's centre, that is furthest into a face, and how far it is outside. */
export function reachOf(fixture: Fixture, { from, normal }: Face) {
  const shape = fixture.getShape();
  const points =
    shape instanceof CircleShape ? [shape.getCenter()] : (shape as PolygonShape).m_vertices;
  let deepest = { point: from, separation: Infinity };
  for (const point of points) {
    const { x, y } = fixture.getBody().getWorldPoint(point);
    const separation = (x - from.x) * normal.x + (y - from.y) * normal.y - shape.getRadius();
    if (separation < deepest.separation) deepest = { point, separation };
  }
  return deepest;
}

export function boxOf(fixture: Fixture): Box {
  fixture.getShape().computeAABB(scratch, fixture.getBody().getTransform(), 0);
  const { lowerBound: least, upperBound: most } = scratch;
  return { x: least.x, y: least.y, width: most.x - least.x, height: most.y - least.y };
}
