import {
  type Box,
  boxAt,
  columnOf,
  inflate,
  offset,
  type Point,
  translate,
  union,
} from '../../base/geometry.ts';
import { sameData } from '../../base/plain-data.ts';
import type { WorldRecord } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';

type Needs = Pick<Parts, 'zones' | 'graph' | 'streamer' | 'population'>;

/** In metres. A body may stand on an edge with its middle beyond it. */
const OVERHANG = 2;

/**
 * Until a 3D zone has loaded, its bounds are only its triggers'. So a save keeps the true bounds of
 * those that may bear what is back before any zone is: observers, and the entities that outlive zones.
 */
export function saveBounds(
  observers: WorldRecord['observers'],
  parts: Needs,
): WorldRecord['grounds'] {
  const { graph, streamer, population } = parts;
  const grounds = new Map<string, { origin: Point; bounds: Box }>();
  const addAround = (space: string, box: Box) => {
    if (box.z === undefined) return;
    const column = columnOf(inflate(box, OVERHANG));
    for (const { key, origin, bounds, entry } of graph.near(space, column)) {
      if (!sameData(bounds, entry.bounds)) grounds.set(key, { origin, bounds });
    }
  };
  for (const record of Object.values(observers))
    addAround(record.space, boxAt({ ...record, ...record.size }));
  for (const observer of streamer.observers.known) addAround(observer.space, observer);
  for (const { zone, bounds } of population.roster.own.members) addAround(zone.space, bounds);
  return grounds.size > 0 ? Object.fromEntries(grounds) : undefined;
}

/** Call it while no zone is loaded. Each one's load corrects it, if the author has edited the model. */
export function restoreBounds({ grounds = {} }: WorldRecord, { zones, graph }: Needs): void {
  for (const [key, saved] of Object.entries(grounds)) {
    const zone = zones.withKey(key);
    if (zone?.bounds.z === undefined) continue;
    const bounds = union([zone.bounds, translate(saved.bounds, offset(saved.origin, zone.origin))]);
    graph.revise(zone, () => Object.assign(zone, { bounds }));
  }
}
