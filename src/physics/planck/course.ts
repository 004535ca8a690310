import { isExact } from '../../base/nudges.ts';
import type { Point } from '../../core.ts';

/** Where a body was before and after the last step, in pixels. Its entity is shown between the two. */
export interface Course {
  readonly from: Point;
  readonly to: Point;
}

/** What the game has done with `moveTo`. */
interface Nudge {
  readonly shown: Point;
  readonly wanted: Point;
  /** As the game has left it. */
  readonly velocity: Point;
}

export function standingAt({ x, y }: Point): Course {
  const place = { x, y };
  return { from: place, to: place };
}

/**
 * A nudge keeps the part of the last step that has yet to be shown. Otherwise a body that is clamped or
 * blown along in each frame would lose most of its speed.
 */
export function nudged(course: Course, nudge: Nudge): Course {
  const x = nudgedAlong('x', course, nudge);
  const y = nudgedAlong('y', course, nudge);
  return { from: { x: x.from, y: y.from }, to: { x: x.to, y: y.to } };
}

function nudgedAlong(axis: 'x' | 'y', { from, to }: Course, { shown, wanted, velocity }: Nudge) {
  const by = wanted[axis] - shown[axis];
  const unshown = to[axis] - shown[axis];
  if (isExact(by, unshown, velocity[axis])) return { from: wanted[axis], to: wanted[axis] };
  return { from: from[axis] + by, to: to[axis] + by };
}
