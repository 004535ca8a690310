import { centreOf, invert, offset, type Point, transform } from '../../base/geometry.ts';
import { findTile } from '../../content/tile-lookup.ts';
import type { Zone } from '../../core.ts';

/** An isometric or oblique map's cells as a box, in pixels along its own two axes. */
export interface Footprint {
  readonly zone: Zone;
  readonly middle: Point;
  readonly width: number;
  readonly height: number;
  readonly area: number;
}

/** Undefined for any other zone. */
export function footprintOf(zone: Zone): Footprint | undefined {
  const { bounds, content } = zone;
  const cells = content?.extent ?? content?.placed;
  const grid = cells && content?.layers.find((layer) => layer.kind === 'tiles')?.grid;
  if (!cells || !grid) return undefined;
  const { columnStep, rowStep } = grid;
  const across = Math.hypot(columnStep.x, columnStep.y);
  const down = Math.hypot(rowStep.x, rowStep.y);
  const [a, b] = [columnStep.x / across, columnStep.y / across];
  const [c, d] = [rowStep.x / down, rowStep.y / down];
  const middle = transform(invert({ a, b, c, d, tx: 0, ty: 0 }), centreOf(bounds));
  const width = across * (cells.right - cells.left + 1);
  const height = down * (cells.bottom - cells.top + 1);
  return { zone, middle, width, height, area: width * height };
}

/** Whether the middle of one map is on a larger one. */
export function liesOn(small: Footprint, large: Footprint): boolean {
  if (small.area >= large.area) return false;
  if (Math.abs(small.middle.x - large.middle.x) > large.width / 2) return false;
  if (Math.abs(small.middle.y - large.middle.y) > large.height / 2) return false;
  const { content, origin } = large.zone;
  if (!content || content.extent) return true;
  return findTile(content, offset(origin, centreOf(small.zone.bounds))) !== undefined;
}

/** Of two maps that lie side by side, or overlap by a little. */
export function isBehind(a: Footprint, b: Footprint): boolean {
  return leadOver(b, a) > Math.max(0, leadOver(a, b));
}

/** How far the front corner of `a` is past the back corner of `b`, along both axes. */
function leadOver(a: Footprint, b: Footprint): number {
  const across = a.middle.x - b.middle.x + (a.width + b.width) / 2;
  const down = a.middle.y - b.middle.y + (a.height + b.height) / 2;
  return Math.min(across, down);
}
