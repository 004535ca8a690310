import type { Json } from '../../base/json.ts';
import { copyData, sameData } from '../../base/plain-data.ts';
import { deltaOf } from '../../saves/entity-delta.ts';
import { toSavedValue } from '../../saves/saved-value.ts';
import type { EntityRecord } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import type { Plugin } from '../plugin.ts';
import type { WorldZone } from '../world-zone.ts';
import type { WorldEntity } from './world-entity.ts';

type OnError = (error: unknown) => void;
type PluginStates = EntityRecord['plugins'];

/** Writes into the ledger how entities differ from what they were born as. */
export class Recorder {
  readonly #parts: Pick<Parts, 'ledger' | 'plugins' | 'factory'>;

  constructor(parts: Pick<Parts, 'ledger' | 'plugins' | 'factory'>) {
    this.#parts = parts;
  }

  /** Tells a plugin of an entity, with the state that it had captured. */
  introduce(entity: WorldEntity, plugin: Plugin): void {
    const { name, capture } = plugin;
    if (!name || !capture) {
      plugin.spawn?.(entity, undefined);
      return;
    }
    const saved = new Map(Object.entries(this.#previous(entity)?.plugins ?? {})).get(name);
    plugin.spawn?.(entity, copyData(saved));
    if (saved !== undefined) return;
    entity.pluginDefaults ??= new Map();
    entity.pluginDefaults.set(name, captureWith(plugin, entity));
  }

  /** It comes before `record`, since a plugin may move the entity to where its own object is. */
  capturePlugins(entity: WorldEntity, onError: OnError): PluginStates {
    const { named } = this.#parts.plugins;
    const previous = this.#previous(entity)?.plugins;
    if (!entity.isAnnounced || named.size === 0) return previous;
    const states = new Map(Object.entries(previous ?? {}));
    for (const [name, plugin] of named) {
      if (!plugin.capture) continue;
      try {
        const state = captureWith(plugin, entity);
        if (state === undefined || sameData(state, entity.pluginDefaults?.get(name)))
          states.delete(name);
        else states.set(name, state);
      } catch (error) {
        onError(error);
      }
    }
    return states.size > 0 ? Object.fromEntries(states) : undefined;
  }

  record(entity: WorldEntity, zone: WorldZone, plugins: PluginStates, onError: OnError): void {
    const record: EntityRecord = {
      ...whereaboutsOf(entity, zone),
      ...deltaOf(entity, this.#previous(entity), entity.unmatched, onError),
      ...(plugins && { plugins }),
    };
    this.#parts.ledger.file(zone, entity.id, Object.keys(record).length > 0 ? record : undefined);
  }

  recordDestroyed({ id, origin, zone }: WorldEntity): void {
    // A numbered id is known to be spent, so bullets and the like leave nothing behind.
    const record = this.#parts.factory.wasSpawned(id) ? undefined : { destroyed: true as const };
    this.#parts.ledger.file(origin.kind === 'drawn' ? origin.home : zone, id, record);
  }

  #previous({ id }: WorldEntity): EntityRecord | undefined {
    return this.#parts.ledger.find(id)?.record;
  }
}

function captureWith(plugin: Plugin, entity: WorldEntity): Json | undefined {
  const state = plugin.capture?.(entity);
  if (state === undefined) return undefined;
  return toSavedValue(state, `entity "${entity.id}"`, `${plugin.name}`);
}

function whereaboutsOf(entity: WorldEntity, zone: WorldZone): EntityRecord {
  const { origin, original, x, y, z, outlivesZones } = entity;
  const isAway = origin.kind === 'drawn' && origin.home !== zone;
  const hasMoved = x !== original.x || y !== original.y || z !== original.z;
  const record: EntityRecord = {};
  if (origin.kind === 'spawned') record.birth = origin.birth;
  if (isAway) record.home = origin.home.key;
  if (hasMoved || isAway || record.birth) record.at = [x + 0, y + 0, z + 0];
  if (outlivesZones) record.outlivesZones = true;
  return record;
}
