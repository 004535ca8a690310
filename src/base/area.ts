import {
  type Box,
  boxAround,
  cornersOf,
  inflate,
  overlaps,
  type Point,
  TOUCH_DISTANCE,
  touches,
  translate,
} from './geometry.ts';

/** A box, or with `points` the polygon inside that box. The polygon may be concave. */
export interface Area extends Box {
  readonly points?: readonly Point[];
}

export function polygonArea(points: readonly Point[]): Area {
  return { ...boxAround(points), points };
}

export function translateArea(area: Area, by: Point): Area {
  if (!area.points) return translate(area, by);
  return polygonArea(area.points.map((point) => translate(point, by)));
}

export function areaOverlaps(area: Area, box: Box): boolean {
  if (!overlaps(area, box)) return false;
  if (!area.points) return true;
  // Shrunk, so that a box that only touches the polygon does not count.
  const shrunk = inflate(box, -2 * TOUCH_DISTANCE);
  return polygonsTouch(area.points, cornersOf(shrunk));
}

export function areasTouch(a: Area, b: Area): boolean {
  if (!touches(a, b)) return false;
  if (!a.points && !b.points) return true;
  return polygonsTouch(a.points ?? cornersOf(a), b.points ?? cornersOf(b));
}

type Edge = readonly [Point, Point];

function polygonsTouch(a: readonly Point[], b: readonly Point[]): boolean {
  const edgesOfA = edgesOf(a);
  const edgesOfB = edgesOf(b);
  return (
    a.some((point) => encloses(edgesOfB, point)) ||
    b.some((point) => encloses(edgesOfA, point)) ||
    edgesOfA.some((edge) => edgesOfB.some((other) => cross(edge, other)))
  );
}

function edgesOf(points: readonly Point[]): Edge[] {
  return points.map((point, index) => [point, points.at(index - 1) ?? point]);
}

/** Whether a point is inside a polygon or on its outline. */
function encloses(edges: readonly Edge[], point: Point): boolean {
  let inside = false;
  for (const [from, to] of edges) {
    if (distanceToEdge([from, to], point) <= TOUCH_DISTANCE) return true;
    if (from.y > point.y === to.y > point.y) continue;
    const crossingX = from.x + ((point.y - from.y) / (to.y - from.y)) * (to.x - from.x);
    if (point.x < crossingX) inside = !inside;
  }
  return inside;
}

function distanceToEdge([from, to]: Edge, point: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const nearest = Math.min(1, Math.max(0, along));
  return Math.hypot(from.x + nearest * dx - point.x, from.y + nearest * dy - point.y);
}

function cross(a: Edge, b: Edge): boolean {
  return sideOf(a, b[0]) * sideOf(a, b[1]) < 0 && sideOf(b, a[0]) * sideOf(b, a[1]) < 0;
}

function sideOf([from, to]: Edge, point: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}
