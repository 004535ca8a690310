import { boxAt, centreOf, overlaps, type Point } from '../../base/geometry.ts';
import type { ZoneGraph } from '../../streaming/zone-graph.ts';
import type { WorldZone } from '../world-zone.ts';
import type { WorldEntity } from './world-entity.ts';

/** In pixels: a body lies up to half of one inside its floor, and a whole one is a step over the border. */
const SINKING = 0.75;

/**
 * The zone that an entity's anchor is in, which it may not have joined yet. One that is where it was
 * drawn belongs to the zone that it was drawn in, even outside that zone's bounds. One that outlives
 * zones passes from a removed one to the nearest.
 */
export function ownerOf(entity: WorldEntity, graph: ZoneGraph<WorldZone>): WorldZone {
  const { zone, provenance, original, x, y, z } = entity;
  if (provenance.kind === 'zone') return zone;
  if (zone.isRemoved && entity.outlivesZones) return graph.nearest(zone.space, entity) ?? zone;
  const hasMoved = x !== original.x || y !== original.y || z !== original.z;
  if (provenance.kind === 'drawn' && !hasMoved && provenance.home.space === zone.space)
    return provenance.home;
  const anchor = zone.bounds.z === undefined ? anchorJustInside(entity) : { x, y, z };
  if (overlaps(zone.bounds, boxAt(anchor))) return zone;
  const owner = graph.ownerAt(zone.space, anchor);
  if (owner || (anchor.x === x && anchor.y === y)) return owner ?? zone;
  // On a top or left edge with no map beyond it, only the anchor itself is in a zone.
  return graph.ownerAt(zone.space, { x, y, z }) ?? zone;
}

/** A border belongs to the zone that begins there, but feet on a map's last row are still in that map. */
function anchorJustInside({ x, y, localBounds }: WorldEntity): Point {
  const middle = centreOf(localBounds);
  return {
    x: middle.x < 0 ? x - SINKING : x,
    y: middle.y < 0 ? y - SINKING : y,
  };
}
