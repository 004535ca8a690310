import type { Snapshot } from './snapshot.ts';

/**
 * Takes out of a snapshot what was changed in some zones, and what has wandered out of them. Gives,
 * for each entity that had a record, whether that was taken out.
 */
export function undoChanges(
  { zones: records, checkpoint }: Snapshot,
  isChosen: (key: string) => boolean,
): Map<string, boolean> {
  const undone = new Map<string, boolean>();
  for (const [key, record] of Object.entries(records)) {
    const isOwn = isChosen(key);
    const entities = Object.entries(record.entities ?? {});
    for (const [id, { outlivesZones, home = key }] of entities) {
      undone.set(id, !outlivesZones && (isOwn || isChosen(home)));
    }
    const kept = entities.filter(([id]) => !undone.get(id));
    if (!isOwn && kept.length === entities.length) continue;
    // The checkpoint may share this record, and would lose it.
    if (checkpoint) checkpoint.zones = { [key]: record, ...checkpoint.zones };
    records[key] = { ...record, ...(isOwn && { cells: [] }), entities: Object.fromEntries(kept) };
  }
  return undone;
}
