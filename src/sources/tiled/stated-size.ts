import { type Box, contains, translate } from '../../base/geometry.ts';
import type { DecoderContext } from '../../content/decoder.ts';
import type { ZoneEntry } from '../../content/zone-entry.ts';
import type { TiledMap } from './format/map.ts';

/** Warns where the size that the world states for a map does not fit its real `bounds`. */
export function checkStatedSize(
  { id, origin, bounds: stated }: ZoneEntry,
  map: TiledMap,
  bounds: Box,
  { url: file, notes }: DecoderContext,
): void {
  const real = translate(bounds, origin);
  // Tiled rounds an infinite map's size up to whole blocks, so that only has to cover the tiles.
  if (map.infinite ? contains(stated, real) : describe(stated) === describe(real)) return;
  // A stated size counts from the map's place, so none covers what lies left of or above that.
  const advice =
    map.infinite && (bounds.x < 0 || bounds.y < 0)
      ? 'not load for an observer left of or above its place; bake the world'
      : 'load late; correct the world file';
  const reason =
    `it is stated to be ${describe(stated)} and is ${describe(real)}, so it may ${advice}, ` +
    'or set the size to 0 to have it measured';
  notes?.problem({ severity: 'warning', code: 'stale-size', file, place: `zone "${id}"`, reason });
}

function describe({ x, y, width, height }: Box): string {
  return `${width}x${height} at ${x}, ${y}`;
}
