import type { Json, JsonObject } from '../../base/json.ts';
import type { Snapshot } from '../../saves/snapshot.ts';
import { undoChanges } from '../../saves/undo-changes.ts';
import type { Parts } from '../parts.ts';
import type { IsUndone } from '../plugin.ts';
import type { WorldZone } from '../world-zone.ts';

/** The world's state, less all that has happened in a level's zones. */
export function snapshotForReplay(
  isInLevel: (zone: WorldZone | undefined) => boolean,
  { world, zones, plugins }: Pick<Parts, 'world' | 'zones' | 'plugins'>,
): Snapshot {
  const snapshot = world.snapshot();
  const entities = undoChanges(snapshot, (key) => isInLevel(zones.withKey(key)));
  const isUndone: IsUndone = (zoneId = '', entityId = '') =>
    entities.get(entityId) ?? isInLevel(zones.get(zoneId));
  const states: JsonObject = snapshot.world.plugins;
  for (const [name, plugin] of plugins.named) {
    const saved = states[name];
    if (plugin.replay && saved !== undefined) states[name] = plugin.replay(saved, isUndone) as Json;
  }
  return snapshot;
}
