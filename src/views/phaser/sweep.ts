// Moves a box among solid shapes, an axis at a time. It is stopped by whatever lies ahead and never
// pushed out of a shape on the way, so an edge between two shapes has nothing to catch it with.
import type { Area } from '../../base/area.ts';
import { type Box, boxAt, centreOf, inflate, type Point } from '../../base/geometry.ts';

export type Axis = 'x' | 'y';

/** Shapes this near count as touching, not overlapping, so that rounding errors stop nothing. */
const SLACK = 1e-4;
/** A point would slip between two shapes that touch. */
const CORE_RADIUS = 0.01;
const SIZE = { x: 'width', y: 'height' } as const;

/** How far a box gets of the `distance` that it would go. Shapes that it starts in do not stop it. */
export function travel(box: Box, axis: Axis, distance: number, shapes: readonly Area[]): number {
  let allowed = distance;
  for (const shape of shapes) {
    const gaps = gapsTo(shape, box, axis);
    if (!gaps) continue;
    const [ahead, behind] = gaps;
    if (distance > 0 && ahead > -SLACK) allowed = Math.min(allowed, ahead);
    if (distance < 0 && behind < SLACK) allowed = Math.max(allowed, behind);
  }
  return allowed;
}

/** The nearest place clear of all shapes for a box that was pushed or put into some, within `reach`. */
export function freed(box: Box, shapes: readonly Area[], reach: number): Box {
  if (isClear(box, shapes)) return box;
  const movesAlong = (axis: Axis) => {
    const moves = shapes.flatMap((shape) => waysOut(box, shape, axis));
    return [0, ...moves.filter((move) => Math.abs(move) <= reach)];
  };
  const downs = movesAlong('y');
  // In a corner it takes a move along both axes.
  const places = movesAlong('x')
    .flatMap((x) => downs.map((y) => ({ x, y })))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
    .map(({ x, y }) => ({ ...box, x: box.x + x, y: box.y + y }));
  return places.find((place) => isClear(place, shapes)) ?? box;
}

/** What is left of a box, about its middle, between the shapes that it is wedged in. */
export function clearPartOf(box: Box, shapes: readonly Area[]): Box {
  if (isClear(box, shapes)) return box;
  const part = { ...inflate(boxAt(centreOf(box)), CORE_RADIUS) };
  for (const axis of ['y', 'x'] as const) {
    const half = box[SIZE[axis]] / 2 - CORE_RADIUS;
    const before = travel(part, axis, -half, shapes);
    const after = travel(part, axis, half, shapes);
    part[axis] += before;
    part[SIZE[axis]] += after - before;
  }
  return part;
}

function isClear(box: Box, shapes: readonly Area[]): boolean {
  return shapes.every((shape) => waysOut(box, shape, 'x').length === 0);
}

/** The two moves along an axis that end an overlap, or none where there is no overlap. */
function waysOut(box: Box, shape: Area, axis: Axis): number[] {
  const gaps = gapsTo(shape, box, axis);
  if (!gaps || gaps[0] > -SLACK || gaps[1] < SLACK) return [];
  return gaps;
}

/** The moves along an axis that put a box just before and just after a convex shape in its lane. */
function gapsTo(shape: Area, box: Box, axis: Axis): [number, number] | undefined {
  const side = across(axis);
  const near = startOn(side, box);
  const far = near + lengthOn(side, box);
  if (startOn(side, shape) > far - SLACK || endOn(side, shape) < near + SLACK) return undefined;
  const start = startOn(axis, box);
  const length = lengthOn(axis, box);
  if (!shape.points) return [startOn(axis, shape) - start - length, endOn(axis, shape) - start];
  const along = outlineInLane(shape.points, axis, near, far);
  return [Math.min(...along) - start - length, Math.max(...along) - start];
}

/** Where along an axis a polygon has its corners in a lane, and crosses the lane's edges. */
function outlineInLane(points: readonly Point[], axis: Axis, near: number, far: number): number[] {
  const side = across(axis);
  return points.flatMap((point, index) => {
    const previous = points.at(index - 1) ?? point;
    const crossings = [near, far]
      .map((edge) => (edge - previous[side]) / (point[side] - previous[side]))
      .filter((share) => share >= 0 && share <= 1)
      .map((share) => previous[axis] + share * (point[axis] - previous[axis]));
    return point[side] >= near && point[side] <= far ? [point[axis], ...crossings] : crossings;
  });
}

function across(axis: Axis): Axis {
  return axis === 'x' ? 'y' : 'x';
}

/** Not `box[axis]`, which is slow where the key varies. */
function startOn(axis: Axis, box: Box): number {
  return axis === 'x' ? box.x : box.y;
}

function lengthOn(axis: Axis, box: Box): number {
  return axis === 'x' ? box.width : box.height;
}

function endOn(axis: Axis, box: Box): number {
  return startOn(axis, box) + lengthOn(axis, box);
}
