// The geometry of a solid piece's sides and of what meets them, in metres.
import { AABB, type Body, CircleShape, type Fixture, type PolygonShape } from 'planck';
import { boxAround } from '../../base/geometry.ts';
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

/** Around all but a body's sensors. Undefined for one that nothing can block. */
export function boxOf(body: Body): Box | undefined {
  const corners: Point[] = [];
  for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext()) {
    if (fixture.isSensor()) continue;
    fixture.getShape().computeAABB(scratch, body.getTransform(), 0);
    corners.push({ ...scratch.lowerBound }, { ...scratch.upperBound });
  }
  return corners.length > 0 ? boxAround(corners) : undefined;
}
