import type { Area } from '../base/area.ts';
import { type Box, boxAt, TOUCH_DISTANCE, touches } from '../base/geometry.ts';

/** How far back and forth along one axis. Neither end is included. */
type Play = readonly [back: number, forth: number];

/** How far a box can move before its sides or its middle reach an edge of any of some areas. */
export class Leeway {
  readonly #from: Box;
  readonly #x: Play;
  readonly #y: Play;
  readonly #z: Play;

  constructor(box: Box, areas: readonly Area[]) {
    // A polygon has edges anywhere in its box.
    const isNearPolygon = areas.some((area) => area.points && touches(area, box));
    this.#from = boxAt(box);
    this.#x = isNearPolygon ? [0, 0] : playAlong('x', 'width', box, areas);
    this.#y = isNearPolygon ? [0, 0] : playAlong('y', 'height', box, areas);
    this.#z = isNearPolygon ? [0, 0] : playAlong('z', 'depth', box, areas);
  }

  allows({ x, y, z, width, height, depth }: Box): boolean {
    const from = this.#from;
    if (width !== from.width || height !== from.height || depth !== from.depth) return false;
    if (!isWithin(this.#x, x - from.x) || !isWithin(this.#y, y - from.y)) return false;
    return z === undefined || from.z === undefined ? z === from.z : isWithin(this.#z, z - from.z);
  }
}

function isWithin(play: Play, distance: number): boolean {
  return distance === 0 || (play[0] < distance && distance < play[1]);
}

function playAlong(
  start: 'x' | 'y' | 'z',
  length: 'width' | 'height' | 'depth',
  box: Box,
  areas: readonly Area[],
): Play {
  const least = box[start] ?? 0;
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
