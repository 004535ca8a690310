import { messageOf, ZonekitError } from '../base/errors.ts';
import { isJsonObject } from '../base/json.ts';
import { copyData } from '../base/plain-data.ts';
import type { Component } from '../entities/component.ts';
import { toSavedValue } from './saved-value.ts';
import { type ComponentRecord, newerSave, type Snapshot } from './snapshot.ts';

/** Migrates a whole snapshot in place, so that a fault shows at opening and not hours into play. */
export function migrateSnapshot(snapshot: Snapshot, known: ReadonlyMap<string, Component>): void {
  const zones = [snapshot.zones, snapshot.checkpoint?.zones ?? {}].flatMap(
    Object.values<Snapshot['zones'][string] | null>,
  );
  for (const { components = {} } of zones.flatMap((zone) => Object.values(zone?.entities ?? {}))) {
    for (const [name, record] of Object.entries(components)) {
      const component = known.get(name);
      if (component) components[name] = migrated(record, component);
    }
  }
}

/** A component's record at the component's own version. */
export function migrated(record: ComponentRecord, component: Component): ComponentRecord {
  const { name, version = 1 } = component;
  const from = record.version ?? 1;
  if (from === version || record.removed) return record;
  if (from > version) throw newerSave(`the save has version ${from} of the component ${name}`);
  try {
    const changed = copyData(record.set ?? {});
    const result = component.migrate ? component.migrate(changed, from) : changed;
    const set = toSavedValue(result, 'migrate()', name);
    if (!isJsonObject(set)) throw new Error('migrate() must return the fields');
    return { ...record, set, version };
  } catch (error) {
    const reason = `${name} cannot be migrated from version ${from} (${messageOf(error)})`;
    throw new ZonekitError({ code: 'bad-save', reason }, error);
  }
}
