import type { Area } from '../base/area.ts';
import { type Box, TOUCH_DISTANCE, touches } from '../base/geometry.ts';

/** For each axis: where the box started, its length, and the two ends of its play. */
const FIELDS = 4;
/** Stands for the z of a flat box, and is no z that a deep one has. */
const FLAT = Number.MAX_VALUE;

/** How far a box can move before its sides or its middle reach an edge of any of some areas. */
export class Leeway {
  /** In one array, since a server reads a thousand of these in each update. */
  readonly #axes: readonly number[];

  constructor(box: Box, areas: readonly Area[]) {
    // A polygon has edges anywhere in its box.
    const isStuck = areas.some((area) => area.points && touches(area, box));
    const axisOf = (start: Start, length: Length) => [
      box[start] ?? FLAT,
      box[length] ?? 0,
      ...(isStuck ? [0, 0] : playAlong(start, length, box, areas)),
    ];
    this.#axes = [...axisOf('x', 'width'), ...axisOf('y', 'height'), ...axisOf('z', 'depth')];
  }

  allows({ x, y, z = FLAT, width, height, depth = 0 }: Box): boolean {
    return this.#allows(0, x, width) && this.#allows(1, y, height) && this.#allows(2, z, depth);
  }

  #allows(axis: number, start: number, length: number): boolean {
    const axes = this.#axes;
    const at = axis * FIELDS;
    const distance = start - (axes[at] as number);
    if (length !== axes[at + 1]) return false;
    return (
      distance === 0 || ((axes[at + 2] as number) < distance && distance < (axes[at + 3] as number))
    );
  }
}

type Start = 'x' | 'y' | 'z';
type Length = 'width' | 'height' | 'depth';

/** How far back and forth along one axis. Neither end is included. A flat box has no play in z. */
function playAlong(start: Start, length: Length, box: Box, areas: readonly Area[]): number[] {
  const least = box[start];
  if (least === undefined) return [0, 0];
  const half = (box[length] ?? 0) / 2;
  let back = -Infinity;
  let forth = Infinity;
  const stopAt = (edge: number) => {
    for (let halves = 0; halves <= 2; halves++) {
      const distance = edge - least - halves * half;
      if (distance >= -TOUCH_DISTANCE) forth = Math.min(forth, distance - TOUCH_DISTANCE);
      if (distance <= TOUCH_DISTANCE) back = Math.max(back, distance + TOUCH_DISTANCE);
    }
  };
  for (const area of areas) {
    const edge = area[start];
    if (edge === undefined) continue;
    stopAt(edge);
    stopAt(edge + (area[length] ?? 0));
  }
  return [back, forth];
}
