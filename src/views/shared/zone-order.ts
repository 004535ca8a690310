import {
  type Box,
  boxAt,
  centreOf,
  contains,
  invert,
  offset,
  transform,
} from '../../base/geometry.ts';
import { findTile } from '../../content/tile-lookup.ts';
import type { Zone } from '../../core.ts';

/** An isometric or oblique map's cells as a box, in pixels along its own two axes. */
interface Footprint extends Box {
  readonly zone: Zone;
}

/**
 * Zones in the order in which to draw them, so that tall tiles cover the zone behind as they would
 * within one map, and a small map covers a large one that it lies on.
 */
export function backToFront<Item extends { readonly zone: Zone }>(items: Iterable<Item>): Item[] {
  const fromTheTop = [...items].sort((a, b) => compareCorners(a.zone, b.zone));
  const waiting = new Map<Item, Footprint>();
  for (const item of fromTheTop) {
    const footprint = footprintOf(item.zone);
    if (footprint) waiting.set(item, footprint);
  }

  // No one number orders slanted maps: a long one can be behind a map that is higher up than it.
  const ordered = new Set<Item>();
  function add(item: Item): void {
    const footprint = waiting.get(item);
    if (footprint) {
      waiting.delete(item);
      for (const [other, its] of waiting) if (isBehind(its, footprint)) add(other);
    }
    ordered.add(item);
  }
  for (const item of fromTheTop) add(item);
  return [...ordered];
}

/** The id settles a tie, or the picture would depend on which zone came first. */
function compareCorners(first: Zone, second: Zone): number {
  const [a, b] = [first.bounds, second.bounds];
  return a.y - b.y || a.x - b.x || areaOf(b) - areaOf(a) || (first.id < second.id ? -1 : 1);
}

function footprintOf(zone: Zone): Footprint | undefined {
  const { bounds, content } = zone;
  const grid = content?.layers.find((layer) => layer.kind === 'tiles')?.grid;
  if (!grid || grid.stagger || grid.orientation === 'orthogonal') return undefined;
  const { columnStep, rowStep } = grid;
  const across = Math.hypot(columnStep.x, columnStep.y);
  const down = Math.hypot(rowStep.x, rowStep.y);
  const [a, b] = [columnStep.x / across, columnStep.y / across];
  const [c, d] = [rowStep.x / down, rowStep.y / down];
  const middle = transform(invert({ a, b, c, d, tx: 0, ty: 0 }), centreOf(bounds));

  // An infinite map has no extent, and is taken for a square.
  const extent = content?.extent;
  const side = bounds.height / (Math.abs(columnStep.y) + Math.abs(rowStep.y));
  const width = across * (extent ? extent.right - extent.left + 1 : side);
  const height = down * (extent ? extent.bottom - extent.top + 1 : side);
  return { zone, x: middle.x - width / 2, y: middle.y - height / 2, width, height };
}

function isBehind(a: Footprint, b: Footprint): boolean {
  if (liesOn(a, b)) return false;
  return liesOn(b, a) || leadOver(b, a) > Math.max(0, leadOver(a, b));
}

function liesOn(small: Footprint, large: Footprint): boolean {
  if (areaOf(small) >= areaOf(large) || !contains(large, boxAt(centreOf(small)))) return false;
  const { content, origin } = large.zone;
  if (!content || content.extent) return true;
  return findTile(content, offset(origin, centreOf(small.zone.bounds))) !== undefined;
}

/** How far the front corner of `a` is past the back corner of `b`, along both axes. */
function leadOver(a: Box, b: Box): number {
  return Math.min(a.x + a.width - b.x, a.y + a.height - b.y);
}

function areaOf({ width, height }: Box): number {
  return width * height;
}
