import { type Box, inflate, nearestIn, type Point } from '../../base/geometry.ts';
import type { Ground } from './ground.ts';
import { type Lattice, tilesBetween } from './lattice.ts';

interface Waypoint extends Point {
  readonly timeMs: number;
}

/** A timed walk, straight from each waypoint to the next. It has at least one. */
export type Leg = readonly Waypoint[];

export function endOf(leg: Leg): Waypoint {
  return leg.at(-1) as Waypoint;
}

export function pointOn(leg: Leg, timeMs: number): Point {
  const next = leg.findIndex((waypoint) => waypoint.timeMs > timeMs);
  const [from, to] = [leg[next - 1], leg[next]];
  if (!from || !to) return to ?? endOf(leg);
  return between(from, to, (timeMs - from.timeMs) / (to.timeMs - from.timeMs));
}

/** `speed` is in tiles a second. Each stretch takes whole milliseconds, so that times add up exactly. */
export function legThrough(start: Waypoint, points: Point[], lattice: Lattice, speed: number): Leg {
  const leg = [start];
  for (const { x, y } of points) {
    const last = endOf(leg);
    const ms = Math.round((1000 * tilesBetween(lattice, last, { x, y })) / speed);
    if (x !== last.x || y !== last.y) leg.push({ x, y, timeMs: last.timeMs + ms });
  }
  return leg;
}

/** What is left of a leg at `timeMs`, taking `factor` times as long. */
export function stretchedFrom(leg: Leg, timeMs: number, factor: number): Leg {
  const { x, y } = pointOn(leg, timeMs);
  const later = (waypoint: Waypoint) => timeMs + Math.round((waypoint.timeMs - timeMs) * factor);
  const ahead = leg.filter((waypoint) => waypoint.timeMs > timeMs);
  return [{ x, y, timeMs }, ...ahead.map((waypoint) => ({ ...waypoint, timeMs: later(waypoint) }))];
}

/** The middles of the cells at which a route turns or ends. A gatherer in the first makes for the second. */
export function turnsOf(ground: Ground, cells: readonly number[], from: Point): Point[] {
  const rest = cells[0] === ground.cellAt(from) ? cells.slice(1) : cells;
  function isTurn(cell: number, index: number): boolean {
    const before = rest[index - 1];
    const after = rest[index + 1];
    return before === undefined || after === undefined || cell - before !== after - cell;
  }
  return rest.filter(isTurn).map((cell) => ground.centreOf(cell));
}

/** Where a gatherer of some radius stops to touch a box, as far as it can without leaving its cell. */
export function stepUpTo(ground: Ground, from: Point, box: Box, radius: number): Point {
  const to = nearestIn(inflate(box, radius), from);
  const shares = [1, 3 / 4, 1 / 2, 1 / 4].map((share) => between(from, to, share));
  return shares.find((point) => ground.cellAt(point) === ground.cellAt(from)) ?? from;
}

/** Whether what is left of a leg crosses a cell that is not free. */
export function isBarred(ground: Ground, lattice: Lattice, leg: Leg, timeMs: number): boolean {
  let from = pointOn(leg, timeMs);
  for (const to of leg.filter((waypoint) => waypoint.timeMs > timeMs)) {
    const steps = Math.ceil(4 * tilesBetween(lattice, from, to) * lattice.cellsPerTile);
    for (let step = 1; step <= steps; step++) {
      if (!ground.isFree(ground.cellAt(between(from, to, step / steps)))) return true;
    }
    from = to;
  }
  return false;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
