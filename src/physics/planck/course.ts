import type { Box, Point } from '../../core.ts';

/** Where a body was before and after the last step, in pixels. Its entity is shown between the two. */
export interface Course {
  readonly from: Point;
  readonly to: Point;
}

/** What the game has done with `moveTo`. */
interface Move {
  readonly shown: Point;
  readonly wanted: Point;
  /** As the game has left it. */
  readonly velocity: Point;
  /** The body's. */
  readonly box: Box;
}

export function standingAt({ x, y }: Point): Course {
  const place = { x, y };
  return { from: place, to: place };
}

/**
 * A nudge keeps the part of the last step that has yet to be shown. Otherwise a body that is clamped or
 * blown along in each frame would lose most of its speed.
 */
export function courseAfter(course: Course, move: Move): Course {
  const { shown, wanted, box } = move;
  const isNudge =
    Math.abs(wanted.x - shown.x) < box.width && Math.abs(wanted.y - shown.y) < box.height;
  if (!isNudge) return standingAt(wanted);
  const x = nudgedAlong('x', course, move);
  const y = nudgedAlong('y', course, move);
  return { from: { x: x.from, y: y.from }, to: { x: x.to, y: y.to } };
}

function nudgedAlong(axis: 'x' | 'y', { from, to }: Course, { shown, wanted, velocity }: Move) {
  const by = wanted[axis] - shown[axis];
  const goesOn = (to[axis] - shown[axis]) * velocity[axis] > 0;
  // One that has been stopped or turned back, as when it is snapped to a grid, is exactly where it was put.
  if (by !== 0 && !goesOn) return { from: wanted[axis], to: wanted[axis] };
  return { from: from[axis] + by, to: to[axis] + by };
}
