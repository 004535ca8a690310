import {
  type Box,
  boxAt,
  centreOf,
  columnOf,
  contains,
  inflate,
  offset,
  overlaps,
  TOUCH_DISTANCE,
  translate,
  union,
} from '../../base/geometry.ts';
import { sameData } from '../../base/plain-data.ts';
import type { Ground, WorldRecord } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { hasShrunk } from './rescue.ts';

type Needs = Pick<
  Parts,
  'zones' | 'graph' | 'streamer' | 'population' | 'restorer' | 'relocations'
>;

/** In metres, or pixels. A body may stand on an edge with its middle beyond it. */
const OVERHANG = 2;

const AXES = [
  ['x', 'width'],
  ['y', 'height'],
  ['z', 'depth'],
] as const;

/**
 * Until a zone has loaded, its bounds are only what the index states: a model's triggers, or a size
 * that leaves out an infinite map's left and top. So a save keeps the true bounds of those that may
 * bear what is back before any zone is: observers, and the entities that outlive zones.
 */
export function saveBounds(
  observers: WorldRecord['observers'],
  parts: Needs,
  restored: WorldRecord['grounds'] = {},
): WorldRecord['grounds'] {
  const { zones, graph, streamer, population, restorer, relocations } = parts;
  // Entities that are still on their way back need what was saved for them.
  const isAnyDue = restorer.revival !== undefined || relocations.isAnyOnItsWay;
  const grounds = new Map<string, Ground>(isAnyDue ? Object.entries(restored) : []);
  const addAround = (space: string, box: Box) => {
    if (!zones.isAnyOutgrown) return;
    const column = columnOf(inflate(box, OVERHANG));
    for (const { key, origin, bounds, entry } of graph.near(space, column)) {
      const stated = entry.bounds;
      if (!contains(stated, bounds)) grounds.set(key, { origin, bounds, stated });
    }
  };
  for (const record of Object.values(observers))
    addAround(record.space, boxAt({ ...record, ...record.size }));
  for (const observer of streamer.observers.known) addAround(observer.space, observer);
  for (const { zone, bounds } of population.roster.own.members) addAround(zone.space, bounds);
  return grounds.size > 0 ? Object.fromEntries(grounds) : undefined;
}

/**
 * Call it while no zone is loaded. Each one's load corrects it, if the author has edited its file.
 * Returns the bounds that it has given.
 */
export function restoreBounds(
  { grounds = {} }: WorldRecord,
  parts: Needs,
): WeakMap<WorldZone, Box> {
  const { zones } = parts;
  const given = new WeakMap<WorldZone, Box>();
  function extend(zone: WorldZone, ground: Box): void {
    const bounds = union([zone.bounds, ground]);
    const isItsOwnTrigger = bounds.z === undefined && sameData(zone.triggers, [zone.bounds]);
    const triggers = isItsOwnTrigger ? [bounds] : zone.triggers;
    zones.revise(zone, { bounds, triggers });
    given.set(zone, bounds);
  }

  for (const [key, saved] of Object.entries(grounds)) {
    const zone = zones.withKey(key);
    if (!zone || (zone.bounds.z === undefined) !== (saved.bounds.z === undefined)) continue;
    const shift = offset(saved.origin, zone.origin);
    const stated = translate(saved.stated, shift);
    const ground = translate(saved.bounds, shift);
    const heirs = heirsOf(zone, stated, parts);
    if (heirs.length === 0) extend(zone, ground);
    // With all its old bounds it would keep the entities of the part that it has lost, and might never load.
    for (const heir of heirs) extend(heir, shareOf(heir.entry.bounds, stated, ground));
    // A side that has only drawn back, with no heir beyond it, is still an outer one.
    if (heirs.includes(zone)) {
      const middles = heirs.map(({ entry }) => boxAt(centreOf(entry.bounds)));
      extend(zone, shareOf(zone.entry.bounds, union(middles), ground));
    }
  }
  return given;
}

/** The zones that are now where one was stated to be, itself too. None unless it has been split. */
function heirsOf(zone: WorldZone, stated: Box, { graph }: Needs): WorldZone[] {
  if (!hasShrunk(zone, stated)) return [];
  const heirs = graph
    .near(zone.space, stated)
    .filter(({ entry }) => overlaps(entry.bounds, stated));
  return heirs.some((heir) => heir !== zone) ? heirs : [];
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
