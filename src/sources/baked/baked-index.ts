import { badFile, ZonekitError } from '../../base/errors.ts';
import { isJsonObject } from '../../base/json.ts';
import type { ZoneEntry } from '../../content/zone-entry.ts';

export const INDEX_NAME = 'baked.json';
const FORMAT = 'zonekit-baked';
const VERSION = 1;

/** A zone is a row, not an object, so that a world of 100,000 has an index of a few megabytes. */
type Row = readonly [
  id: string,
  file: string,
  bytes: number,
  x: number,
  y: number,
  width: number,
  height: number,
  rest?: Partial<Omit<ZoneEntry, 'id' | 'file' | 'bytes'>>,
];

/** Each entry's `file` and `standIn` are names in the index's own folder. */
export function writeIndex(entries: readonly ZoneEntry[]): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, zones: entries.map(rowOf) });
}

export function readIndex(index: unknown, url: string): ZoneEntry[] {
  if (!isBakedIndex(index)) throw badFile(url, 'is not an index that `zonekit bake` wrote');
  if (index.version !== VERSION) {
    const reason = `has format version ${index.version}, which needs a newer zonekit`;
    throw new ZonekitError({ code: 'unsupported', file: url, reason });
  }
  const folder = new URL('.', url).href;
  return index.zones.map((row, position) => {
    if (!isRow(row)) throw badFile(url, 'is damaged; bake the world again', `zone ${position + 1}`);
    const [id, name, bytes, x, y, width, height, rest] = row;
    const bounds = { x, y, width, height };
    const file = folder + encodeURIComponent(name);
    const entry = { id, space: '', origin: { x, y }, bounds, file, bytes, ...rest };
    return rest?.standIn ? { ...entry, standIn: folder + encodeURIComponent(rest.standIn) } : entry;
  });
}

export function isBakedIndex(value: unknown): value is { version: unknown; zones: unknown[] } {
  return isJsonObject(value) && value.format === FORMAT && Array.isArray(value.zones);
}

/** The index's URL, given that or its folder's. */
export function indexIn(location: string | URL): string {
  const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(`${location}`) ?? [];
  return path.endsWith('.json')
    ? `${location}`
    : `${path.replace(/\/$/, '')}/${INDEX_NAME}${query}`;
}

function rowOf(entry: ZoneEntry): Row {
  const { id, key, space, origin, bounds, triggers, links, file, bytes = 0, standIn } = entry;
  const rest = {
    ...(key !== undefined && { key }),
    ...(space !== '' && { space }),
    ...((origin.x !== bounds.x || origin.y !== bounds.y) && { origin }),
    ...(bounds.z !== undefined && { origin, bounds }),
    ...(standIn !== undefined && { standIn }),
    ...(triggers?.length && { triggers }),
    ...(links?.length && { links }),
  };
  const row = [id, file, bytes, bounds.x, bounds.y, bounds.width, bounds.height] as const;
  return Object.keys(rest).length > 0 ? [...row, rest] : row;
}

function isRow(row: unknown): row is Row {
  const types = ['string', 'string', 'number', 'number', 'number', 'number', 'number'];
  return Array.isArray(row) && types.every((type, index) => typeof row[index] === type);
}
