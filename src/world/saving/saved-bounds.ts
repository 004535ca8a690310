import {
  type Box,
  boxAt,
  columnOf,
  contains,
  inflate,
  offset,
  translate,
  union,
} from '../../base/geometry.ts';
import { sameData } from '../../base/plain-data.ts';
import type { Ground, WorldRecord } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import type { WorldZone } from '../world-zone.ts';
import { sharesOfGround } from './ground-shares.ts';

type Needs = Pick<
  Parts,
  'zones' | 'graph' | 'streamer' | 'population' | 'restorer' | 'relocations'
>;

/** In metres, or pixels. A body may stand on an edge with its middle beyond it. */
const OVERHANG = 2;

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
  { zones, graph }: Needs,
): WeakMap<WorldZone, Box> {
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
    for (const [heir, share] of sharesOfGround(zone, stated, ground, graph)) extend(heir, share);
  }
  return given;
}
