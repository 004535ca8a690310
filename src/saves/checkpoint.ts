import { usageError } from '../base/errors.ts';
import { SNAPSHOT_VERSION, type Snapshot, type ZoneRecord } from './snapshot.ts';

/** A snapshot as it was at its checkpoint, with that same checkpoint to come back to again. */
export function atCheckpoint({ format, zones: present, checkpoint }: Snapshot): Snapshot {
  if (!checkpoint) throw usageError('there is no checkpoint to respawn from; call checkpoint()');
  const { world } = checkpoint;
  const zones = new Map<string, ZoneRecord>();
  for (const [key, record] of Object.entries({ ...present, ...checkpoint.zones })) {
    if (!record) continue;
    // A zone that stayed attached from the checkpoint to a save counts as left when that was made.
    const leftAtMs = Math.min(record.leftAtMs ?? Infinity, world.timeMs);
    zones.set(key, { ...record, leftAtMs });
  }
  return {
    format,
    version: SNAPSHOT_VERSION,
    world,
    zones: Object.fromEntries(zones),
    checkpoint: { world, zones: {} },
  };
}
