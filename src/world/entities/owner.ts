import { anchorJustInside } from '../../base/anchor.ts';
import { boxAt, centreOf, overlaps } from '../../base/geometry.ts';
import type { ZoneGraph } from '../../streaming/zone-graph.ts';
import type { WorldZone } from '../world-zone.ts';
import type { WorldEntity } from './world-entity.ts';

/**
 * The zone that an entity's anchor is in, which it may not have joined yet. One that is where it was
 * drawn belongs to the zone that it was drawn in, even outside that zone's bounds. One that outlives
 * zones passes from a removed one to the nearest.
 */
export function ownerOf(entity: WorldEntity, graph: ZoneGraph<WorldZone>): WorldZone {
  const { zone, provenance, x, y, z } = entity;
  if (provenance.kind === 'zone') return zone;
  if (zone.isRemoved && entity.outlivesZones) return graph.nearest(zone.space, entity) ?? zone;
  if (provenance.kind === 'drawn' && !entity.hasMoved && provenance.home.space === zone.space)
    return provenance.home;
  const isFlat = zone.bounds.z === undefined;
  const anchor = isFlat ? anchorJustInside(entity, centreOf(entity.localBounds)) : { x, y, z };
  if (overlaps(zone.bounds, boxAt(anchor))) return zone;
  const owner = graph.ownerAt(zone.space, anchor);
  if (owner || (anchor.x === x && anchor.y === y)) return owner ?? zone;
  // On a top or left edge with no map beyond it, only the anchor itself is in a zone.
  return graph.ownerAt(zone.space, { x, y, z }) ?? zone;
}
