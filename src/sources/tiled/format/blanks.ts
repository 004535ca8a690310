/** The fields that hold parts of a file. Properties are left alone: there, empty text is a value. */
const PARTS = [
  ...['layers', 'objects', 'object', 'text', 'maps', 'patterns'],
  ...['tilesets', 'tileset', 'tiles', 'objectgroup', 'tileoffset', 'grid'],
];

/**
 * Other tools write `null` or `""` for a field that they have no value for. Tiled takes that as
 * absent, and so does this, in place.
 */
export function clearBlanks(part: unknown): void {
  if (typeof part !== 'object' || part === null) return;
  if (Array.isArray(part)) {
    part.forEach(clearBlanks);
    return;
  }
  const fields = part as Record<string, unknown>;
  for (const name of Object.keys(fields)) {
    if (fields[name] === null || fields[name] === '') fields[name] = undefined;
  }
  for (const name of PARTS) clearBlanks(fields[name]);
}
