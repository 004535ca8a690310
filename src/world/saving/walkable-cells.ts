import { type Box, boxAt, centreOf, overlaps, type Point } from '../../base/geometry.ts';
import type { Job } from '../../base/job.ts';
import { inSlices } from '../entities/in-slices.ts';
import type { WorldZone } from '../world-zone.ts';

/** The cells of a room that can be walked to from its ways in. */
export class WalkableCells {
  readonly #side: number;
  readonly #zone: WorldZone;
  readonly #middles = new Map<string, Point>();

  constructor(zone: WorldZone, side: number) {
    this.#zone = zone;
    this.#side = side;
  }

  *spreadFrom(ways: readonly Box[]): Job {
    const side = this.#side;
    for (const way of ways) this.#add(centreOf(way));
    yield* inSlices(this.#middles.values(), ({ x, y }) => {
      for (const step of [-side, side]) {
        for (const next of [
          { x: x + step, y },
          { x, y: y + step },
        ]) {
          if (isOpenGround(this.#zone, next)) this.#add(next);
        }
      }
    });
  }

  has(point: Point): boolean {
    return this.#middles.has(keyOf(this.#middleAt(point)));
  }

  /** The middle of the nearest cell that suits. */
  nearest(from: Point, suits: (middle: Point) => boolean): Point | undefined {
    let best: Point | undefined;
    let least = Infinity;
    for (const middle of this.#middles.values()) {
      const distance = Math.hypot(middle.x - from.x, middle.y - from.y);
      if (distance >= least || !suits(middle)) continue;
      best = middle;
      least = distance;
    }
    return best;
  }

  #add(point: Point): void {
    const middle = this.#middleAt(point);
    this.#middles.set(keyOf(middle), middle);
  }

  #middleAt({ x, y }: Point): Point {
    const { origin } = this.#zone;
    const snap = (at: number, start: number) =>
      start + (Math.floor((at - start) / this.#side) + 0.5) * this.#side;
    return { x: snap(x, origin.x), y: snap(y, origin.y) };
  }
}

export function isOpenGround(zone: WorldZone, point: Point): boolean {
  return overlaps(zone.bounds, boxAt(point)) && !zone.isSolidAt(point.x, point.y);
}

function keyOf({ x, y }: Point): string {
  return `${x} ${y}`;
}
