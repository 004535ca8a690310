import type { Json } from '../../base/json.ts';
import { copyData, sameInOrder } from '../../base/plain-data.ts';
import { deltaOf } from '../../saves/entity-delta.ts';
import { toSavedValue } from '../../saves/saved-value.ts';
import { DYING, type EntityRecord } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import type { Plugin } from '../plugin.ts';
import { rescue } from '../saving/rescue.ts';
import type { WorldZone } from '../world-zone.ts';
import { ownerOf } from './owner.ts';
import type { WorldEntity } from './world-entity.ts';

type Needs = Pick<Parts, 'ledger' | 'plugins' | 'factory' | 'graph' | 'zones'>;
type OnError = (error: unknown) => void;
type PluginStates = EntityRecord['plugins'];

/** Writes into the ledger how entities differ from what they were born as. */
export class Recorder {
  readonly #parts: Needs;

  constructor(parts: Needs) {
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
    entity.pluginDefaults ??= new Map();
    // Set first, so that a capture that throws now is still asked later.
    entity.pluginDefaults.set(name, undefined);
    if (saved === undefined) entity.pluginDefaults.set(name, captureWith(plugin, entity));
  }

  /**
   * It comes before `record`, since a plugin may move the entity to where its own object is. A plugin
   * that has not taken the entity in is not asked, and keeps what it had saved.
   */
  capturePlugins(entity: WorldEntity, onError: OnError): PluginStates {
    const { pluginDefaults } = entity;
    const previous = this.#previous(entity)?.plugins;
    if (!pluginDefaults) return previous;
    const states = new Map(Object.entries(previous ?? {}));
    for (const [name, plugin] of this.#parts.plugins.named) {
      if (!pluginDefaults.has(name)) continue;
      try {
        const state = captureWith(plugin, entity);
        const isChange = state !== undefined && !sameInOrder(state, pluginDefaults.get(name));
        if (isChange) states.set(name, state);
        else states.delete(name);
      } catch (error) {
        onError(error);
      }
    }
    return states.size > 0 ? Object.fromEntries(states) : undefined;
  }

  /** Records an entity that stays in memory. Throws for what cannot be saved. */
  recordNow(entity: WorldEntity): void {
    const plugins = this.capturePlugins(entity, rethrow);
    if (entity.fate) return;
    const visit = this.#suspendedVisitOf(entity);
    if (!visit) {
      this.record(entity, ownerOf(entity, this.#parts.graph), plugins, rethrow);
      return;
    }
    const record = { ...visit.place, ...this.#changesOf(entity, plugins, rethrow) };
    this.#parts.ledger.file(visit.zone, entity.id, record);
  }

  record(entity: WorldEntity, zone: WorldZone, plugins: PluginStates, onError: OnError): void {
    const record = { ...placeOf(entity, zone), ...this.#changesOf(entity, plugins, onError) };
    this.#parts.ledger.file(zone, entity.id, Object.keys(record).length > 0 ? record : undefined);
    if (zone.isRemoved && entity.outlivesZones) rescue(entity.id, record, zone, this.#parts);
  }

  recordDestroyed({ id, provenance, zone }: WorldEntity): void {
    // A numbered id is known to be spent, so bullets and the like leave nothing behind.
    const isSpent = provenance.kind === 'spawned' && this.#parts.factory.wasSpawned(id);
    const folder = provenance.kind === 'drawn' ? provenance.home : zone;
    this.#parts.ledger.file(folder, id, isSpent ? undefined : { destroyed: true });
  }

  /**
   * Records a destroyed entity whose last hooks have yet to run, so that they can run after a restore.
   * What cannot be saved is left out, since a game need not keep the dead in order.
   */
  recordDying(entity: WorldEntity): void {
    const plugins = this.capturePlugins(entity, ignore);
    const zone = ownerOf(entity, this.#parts.graph);
    const { outlivesZones, ...place } = placeOf(entity, zone);
    const delta = deltaOf(entity, undefined, undefined, ignore);
    const record = { dying: zone.state, ...place, ...delta, ...(plugins && { plugins }) };
    this.#parts.ledger.file(zone, DYING + entity.id, record);
  }

  forgetDying({ id, zone }: WorldEntity): void {
    this.#parts.ledger.file(zone, DYING + id, undefined);
  }

  /** For an entity that is not in memory. */
  isDestroyed(id: string): boolean {
    const saved = this.#parts.ledger.find(id);
    return saved ? saved.record.destroyed === true : this.#parts.factory.wasSpawned(id);
  }

  /** The saved place of one that stands as drawn only because the game has yet to add the zone it was in. */
  #suspendedVisitOf(entity: WorldEntity) {
    const { ledger, zones } = this.#parts;
    const saved = ledger.find(entity.id);
    if (!saved) return undefined;
    const { home, at } = saved.record;
    if (!at || !entity.waitsAt(home) || zones.withKey(saved.zone.key)) return undefined;
    return { zone: saved.zone, place: { home, at } };
  }

  #changesOf(entity: WorldEntity, plugins: PluginStates, onError: OnError): EntityRecord {
    return {
      ...(this.#parts.factory.borrowed.has(entity.id) && { borrowed: true }),
      ...deltaOf(entity, this.#previous(entity), entity.unmatched, onError),
      ...(plugins && { plugins }),
    };
  }

  #previous({ id, isBackToDie }: WorldEntity): EntityRecord | undefined {
    return this.#parts.ledger.find(isBackToDie ? DYING + id : id)?.record;
  }
}

function ignore(): void {}

function rethrow(error: unknown): never {
  throw error;
}

function captureWith(plugin: Plugin, entity: WorldEntity): Json | undefined {
  const state = plugin.capture?.(entity);
  if (state === undefined) return undefined;
  return toSavedValue(state, `entity "${entity.id}"`, `${plugin.name}`);
}

function placeOf(entity: WorldEntity, zone: WorldZone): EntityRecord {
  const { provenance, hasMoved, x, y, z, outlivesZones } = entity;
  const isAway = provenance.kind === 'drawn' && provenance.home !== zone;
  const record: EntityRecord = {};
  if (provenance.kind === 'spawned') record.birth = provenance.birth;
  if (isAway) record.home = provenance.home.key;
  if (hasMoved || isAway || record.birth) record.at = [x + 0, y + 0, z + 0];
  if (outlivesZones) record.outlivesZones = true;
  return record;
}
