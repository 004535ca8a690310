import type { Loader } from '../base/loader.ts';
import type { Scope } from '../base/scope.ts';
import type { Parts } from './parts.ts';
import type { WorldZone } from './world-zone.ts';

/** Reads a zone's file, or a page's, through the cache, so that it counts against the budget. */
export function holdPacked(
  zone: WorldZone,
  file: string,
  scope: Scope,
  { assets, levels }: Pick<Parts, 'assets' | 'levels'>,
  { keep = levels.keeps(zone) } = {},
): Promise<ArrayBuffer> {
  // The cache keeps the loader with the file, so the loader must not hold the zone.
  const { entry, source } = zone;
  const loader: Loader<ArrayBuffer> = {
    name: 'zone',
    keep,
    async load(asset) {
      // The index knows the size even where a server that compresses hides it.
      const isPage = file !== entry.file;
      const bytes = isPage ? undefined : entry.bytes;
      asset.onDownload({ received: 0, expected: bytes });
      const value = await source.readZone(
        isPage ? { ...entry, file } : entry,
        asset.scope.signal,
        ({ received, expected = bytes }) => asset.onDownload({ received, expected }),
      );
      return { value, bytes: value.byteLength };
    },
  };
  scope.defer(zone.source.use());
  // The id is in the key since one file may hold many zones.
  return assets.holdResolved(scope, `${file}#${encodeURIComponent(zone.id)}`, loader);
}
