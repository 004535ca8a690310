import type { ArchiveReader, ArchiveWriter, Span } from './archive.ts';
import type { TileDetail, TileDetails } from './tileset.ts';

export interface PackedDetails {
  readonly ids: Span;
  /** The span of each id's JSON, as two numbers. */
  readonly spans: Span;
}

const NO_DETAILS: TileDetails = new Map();

export function packDetails(archive: ArchiveWriter, details: TileDetails): PackedDetails {
  const ids = Uint32Array.from(details.keys());
  const spans = [...ids].flatMap((id) => archive.addJson(details.get(id)));
  return { ids: archive.add(ids), spans: archive.add(Uint32Array.from(spans)) };
}

/** Parses a tile's detail when it is first asked for: a zone uses few of a large tileset's. */
export function unpackDetails(archive: ArchiveReader<unknown>, packed: PackedDetails): TileDetails {
  if (packed.ids[1] === 0) return NO_DETAILS;
  const ids = archive.array(Uint32Array, packed.ids);
  const spans = archive.array(Uint32Array, packed.spans);
  const parsed = new Map<number, TileDetail>();
  return {
    keys: () => ids,
    get(id) {
      const known = parsed.get(id);
      if (known) return known;
      const index = ids.indexOf(id);
      if (index < 0) return undefined;
      const detail = archive.json<TileDetail>([spans[2 * index] ?? 0, spans[2 * index + 1] ?? 0]);
      parsed.set(id, detail);
      return detail;
    },
  };
}
