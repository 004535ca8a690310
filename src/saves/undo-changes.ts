import type { Snapshot } from './snapshot.ts';

/** Takes out of a snapshot what was changed in some zones, and what has wandered out of them. */
export function undoChanges(
  { zones: records, checkpoint }: Snapshot,
  isChosen: (key: string) => boolean,
): void {
  for (const [key, record] of Object.entries(records)) {
    const isOwn = isChosen(key);
    const entities = Object.entries(record.entities ?? {});
    const kept = entities.filter(
      ([, { outlivesZones, home = key }]) => outlivesZones || !(isOwn || isChosen(home)),
    );
    if (!isOwn && kept.length === entities.length) continue;
    // The checkpoint may share this record, and would lose it.
    if (checkpoint) checkpoint.zones = { [key]: record, ...checkpoint.zones };
    records[key] = { ...record, ...(isOwn && { cells: [] }), entities: Object.fromEntries(kept) };
  }
}
