import { type Box, boxAt, centreOf, overlaps, TOUCH_DISTANCE, union } from '../../base/geometry.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { hasShrunk } from './rescue.ts';

const AXES = [
  ['x', 'width'],
  ['y', 'height'],
  ['z', 'depth'],
] as const;

/**
 * Who has the `ground` that a save had for a zone of `stated` bounds. A zone that has been split shares
 * it out: with all of it, it would keep the entities of the part that it has lost, and might never load.
 */
export function* sharesOfGround(
  zone: WorldZone,
  stated: Box,
  ground: Box,
  graph: Parts['graph'],
): Iterable<[WorldZone, Box]> {
  const near = hasShrunk(zone.entry.bounds, stated) ? graph.near(zone.space, stated) : [];
  const heirs = near.filter(({ entry }) => overlaps(entry.bounds, stated));
  if (heirs.every((heir) => heir === zone)) {
    yield [zone, ground];
    return;
  }
  for (const heir of heirs) yield [heir, shareOf(heir.entry.bounds, stated, ground)];
  if (!heirs.includes(zone)) return;
  // A side that has only drawn back, with no heir beyond it, is still an outer one.
  const middles = heirs.map(({ entry }) => boxAt(centreOf(entry.bounds)));
  yield [zone, shareOf(zone.entry.bounds, union(middles), ground)];
}

/** A part of a split zone has that zone's ledges and pits on each outer side that it reaches. */
function shareOf(part: Box, whole: Box, ground: Box): Box {
  const share = { ...part };
  for (const [axis, length] of AXES) {
    if (part[axis] === undefined) continue;
    const startOf = (box: Box) => box[axis] ?? 0;
    const endOf = (box: Box) => startOf(box) + (box[length] ?? 0);
    const start = startOf(startOf(part) <= startOf(whole) + TOUCH_DISTANCE ? ground : part);
    const end = endOf(endOf(part) >= endOf(whole) - TOUCH_DISTANCE ? ground : part);
    share[axis] = start;
    share[length] = end - start;
  }
  return share;
}
