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
  const reason =
    `it is stated to be ${describe(stated)} and is ${describe(real)}, so it may load late; ` +
    'correct the size, or set it to 0 to have it measured';
  notes?.problem({ severity: 'warning', code: 'stale-size', file, place: `zone "${id}"`, reason });
}

function describe({ x, y, width, height }: Box): string {
  return `${width}x${height} at ${x}, ${y}`;
}
