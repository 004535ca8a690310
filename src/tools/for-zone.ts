import { ZonekitError } from '../base/errors.ts';
import type { ZoneEntry } from '../content/zone-entry.ts';

/** Names the zone where work on it fails in another file, which any map of the world might use. */
export async function forZone<Result>(entry: ZoneEntry, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof ZonekitError) || !error.file || error.file === entry.file) throw error;
    const reason = `${error.reason} (needed by zone "${entry.id}")`;
    throw new ZonekitError({ ...error.toJSON(), reason }, error);
  }
}
