// Tells an engine whose tiles block a body, and when it would pass through those that do not.
import {
  type Box,
  boxAt,
  centreOf,
  contains,
  inflate,
  nearestIn,
  type Point,
  touches,
} from '../base/geometry.ts';
import type { ZoneContent } from './zone-content.ts';

interface Ground {
  readonly space: string;
  readonly bounds: Box;
  readonly state: string;
  readonly status: string;
  readonly content: ZoneContent | undefined;
  isSolidAt(x: number, y: number): boolean;
}

interface Mover {
  readonly outlivesZones: boolean;
  readonly bounds: Box;
  readonly zone: Ground;
  readonly world: { zonesAt(place: Point & { readonly space: string }): readonly Ground[] };
}

export interface Motion {
  readonly box: Box;
  /** As it acts on this body. Only its direction counts. */
  readonly gravity: Point;
  /** How far the body would go before it is next asked. */
  readonly move: Point;
}

/** In pixels: no more than a small cell. */
const PROBE_GAP = 4;
/** In pixels: it bounds the work for a body of any speed. */
const FURTHEST = 256;
const SIZE = { x: 'width', y: 'height' } as const;

/**
 * Whether a zone's tiles block a body, which may be `mover`'s. The player does not wait at a loaded
 * zone, as others do, since its going on may attach it. So that blocks it, unless another takes its place.
 */
export function tilesBlock(ground: Ground, mover: Mover | undefined): boolean {
  const { state, bounds, space } = ground;
  if (state !== 'loaded' || !mover?.outlivesZones) return state === 'attached';
  const overlapping = mover.world.zonesAt({ ...bounds, space });
  if (overlapping.some((other) => other.state === 'attached')) return false;
  // Where zones overlap, the player enters the last.
  const covering = overlapping.slice(overlapping.indexOf(ground) + 1);
  const entrance = boxAt(nearestIn(bounds, centreOf(mover.bounds)));
  return !covering.some((other) => touches(other.bounds, entrance));
}

/** Whether a body must wait: for what lies under it or, if it is the player, wherever it heads. */
export function lacksSolidAhead(mover: Mover, { box, gravity, move }: Motion): boolean {
  const { zone } = mover;
  const around = inflate(box, 1 + Math.max(Math.abs(move.x), Math.abs(move.y)));
  if (zone.state === 'attached' && contains(zone.bounds, around)) return false;
  for (const axis of ['x', 'y'] as const) {
    for (const sign of [-1, 1]) {
      const distance = Math.max(0, sign * move[axis]);
      const isDown = sign * gravity[axis] > 0;
      const matters = isDown || (mover.outlivesZones && distance > 0);
      if (matters && lacksSolidAlong(mover, probesFrom(box, axis, sign, distance))) return true;
    }
  }
  return false;
}

/** Points from just off the middle of one side of a box, to where that would be after a move. */
function* probesFrom(box: Box, axis: 'x' | 'y', sign: number, distance: number): Generator<Point> {
  const centre = centreOf(box);
  const start = centre[axis] + sign * (box[SIZE[axis]] / 2 + 1);
  const reach = Math.min(distance, FURTHEST);
  for (let ahead = 0; ahead < reach + PROBE_GAP; ahead += PROBE_GAP) {
    yield { ...centre, [axis]: start + sign * Math.min(ahead, reach) };
  }
}

function lacksSolidAlong({ world, zone, outlivesZones }: Mover, probes: Iterable<Point>): boolean {
  for (const { x, y } of probes) {
    for (const ground of world.zonesAt({ x, y, space: zone.space })) {
      if (ground.state === 'attached') {
        // This stops the body before it gets any further.
        if (ground.isSolidAt(x, y)) return false;
      } else if (outlivesZones ? isUnderWay(ground) : mayBeSolid(ground, x, y)) return true;
    }
  }
  return false;
}

/** The player waits for no other zone, since it may be its going on that attaches one. */
function isUnderWay({ status }: Ground): boolean {
  return status !== 'idle' && status !== 'failed';
}

function mayBeSolid(ground: Ground, x: number, y: number): boolean {
  const isUnknown = !ground.content || ground.content.pages !== undefined;
  return isUnknown || ground.isSolidAt(x, y);
}
