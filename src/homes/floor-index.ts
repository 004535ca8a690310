import { usageError } from '../base/errors.ts';
import { centreOf, type Point } from '../base/geometry.ts';
import type { Observer } from '../core.ts';

export function floorAt<Floor>(floors: readonly Floor[], index: number, owner: string): Floor {
  const floor = Number.isInteger(index) ? floors[index] : undefined;
  if (floor !== undefined) return floor;
  throw usageError(`${owner} has no floor ${index}; an index is from 0 to ${floors.length - 1}`);
}

export function indexAmong(spaces: readonly string[], { space }: Observer): number | undefined {
  return spaces.includes(space) ? spaces.indexOf(space) : undefined;
}

export function standpointOf(observer: Observer): Point {
  return centreOf(observer.player?.bounds ?? observer);
}
