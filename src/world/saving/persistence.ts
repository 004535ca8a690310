import { usageError } from '../../base/errors.ts';
import type { Job } from '../../base/job.ts';
import type { JsonObject } from '../../base/json.ts';
import { copyData } from '../../base/plain-data.ts';
import { Scope } from '../../base/scope.ts';
import { applyChanges } from '../../saves/changes.ts';
import { migrateSnapshot } from '../../saves/migrate.ts';
import { type Journal, joinParts, VERSION_PART, WORLD_PART } from '../../saves/parts.ts';
import { toSavedValue } from '../../saves/saved-value.ts';
import {
  readSnapshot,
  SNAPSHOT_VERSION,
  type Snapshot,
  type WorldRecord,
} from '../../saves/snapshot.ts';
import { Priority } from '../../streaming/priority.ts';
import { reviveAll } from '../entities/populate.ts';
import { holdPacked } from '../hold-packed.ts';
import type { Parts } from '../parts.ts';
import { fillLedger } from './fill-ledger.ts';
import { SavedObservers } from './saved-observers.ts';

interface Restoring {
  readonly snapshot: Snapshot;
  readonly scope: Scope;
  hasBegun: boolean;
  failure?: unknown;
}

/** A world's state as a whole: taking it, and putting it back. */
export class Persistence {
  readonly observers: SavedObservers;
  /** The game's own, the same object for the life of the world. */
  readonly data: JsonObject = {};
  timeMs = 0;
  seed: number;
  readonly #parts: Parts;
  /** What the save had for each plugin, kept for those that this game does not have. */
  #pluginStates: JsonObject = {};
  #restoring: Restoring | undefined;

  constructor(parts: Parts, seed: number) {
    this.#parts = parts;
    this.seed = seed;
    this.observers = new SavedObservers(parts);
  }

  get hasChanges(): boolean {
    return this.#restoring?.hasBegun === false;
  }

  snapshot(): Snapshot {
    if (this.#restoring && this.hasChanges) return copyData(this.#restoring.snapshot);
    return copyData(joinParts(this.#take(() => this.#parts.ledger.partNames))) as Snapshot;
  }

  journal(): Journal {
    const changed = this.#parts.ledger.watch();
    return {
      take: () => {
        const parts = this.#take(() => changed);
        changed.clear();
        return parts;
      },
      verify: (snapshot) => void this.#read(snapshot),
    };
  }

  checkpoint(): void {
    this.#recordEntities();
    this.#parts.ledger.setCheckpoint({ world: this.#worldRecord(), zones: {} });
  }

  /** The world as it was at the checkpoint, with that same checkpoint to come back to again. */
  atCheckpoint(): Snapshot {
    const { ledger } = this.#parts;
    if (!ledger.checkpoint)
      throw usageError('there is no checkpoint to respawn from; call checkpoint()');
    const { world, zones: before } = ledger.checkpoint;
    const now = joinParts(
      new Map(ledger.partNames.map((name) => [name, ledger.part(name)])),
    ) as Snapshot;
    const zones = [...new Map([...Object.entries(now.zones), ...before])].flatMap(
      ([key, record]) => (record ? [[key, record] as const] : []),
    );
    const checkpoint = { world, zones: {} };
    return {
      ...now,
      version: SNAPSHOT_VERSION,
      world,
      zones: Object.fromEntries(zones),
      checkpoint,
    };
  }

  /** Nothing is touched unless the snapshot is sound. */
  async restore(value: unknown): Promise<void> {
    const snapshot = this.#read(value);
    const restoring: Restoring = {
      snapshot,
      scope: new Scope('restore', this.#parts.report),
      hasBegun: false,
    };
    this.#restoring?.scope.dispose();
    this.#restoring = restoring;
    await this.#parts.world.settled();
    restoring.scope.dispose();
    if (this.#restoring === restoring) this.#restoring = undefined;
    if (restoring.failure) throw restoring.failure;
  }

  /** Carries out a restore that was asked for. It must run outside every job and hook. */
  step(): void {
    const restoring = this.#restoring;
    if (!restoring || restoring.hasBegun) return;
    const { snapshot, scope } = restoring;
    const { zones, assets, jobs, streamer, events } = this.#parts;
    restoring.hasBegun = true;
    // Most of what is loaded now is wanted again, and need not be downloaded again.
    for (const zone of zones.byId.values()) {
      if (zone.resident) void holdPacked(zone, zone.file, scope, assets);
    }
    this.unloadEverything();
    streamer.demand.expire(Infinity);
    fillLedger(snapshot, this.#parts);
    this.#setWorldRecord(snapshot.world);
    scope.defer(jobs.add(this.#reviveTheWorldsOwn(restoring), () => Priority.restore));
    events.emit('restored');
  }

  /** Takes every zone and entity out of memory now, and records none of them. */
  unloadEverything(): void {
    const { population, streamer } = this.#parts;
    population.isDiscarding = true;
    streamer.reconciler.unloadAll();
    population.retireTheRest();
    population.isDiscarding = false;
  }

  *#reviveTheWorldsOwn(restoring: Restoring): Job {
    const entities = Object.values(restoring.snapshot.zones).flatMap((zone) =>
      Object.entries(zone.entities ?? {}),
    );
    const ids = entities.filter(([, record]) => record.outlivesZones).map(([id]) => id);
    try {
      yield* reviveAll(ids, restoring.scope, this.#parts);
    } catch (error) {
      restoring.failure = error;
    }
  }

  #read(value: unknown): Snapshot {
    const snapshot = readSnapshot(value);
    migrateSnapshot(snapshot, this.#parts.prefabs.components);
    return snapshot;
  }

  #take(names: () => Iterable<string>) {
    this.#recordEntities();
    const world = this.#worldRecord();
    const parts = new Map([...names()].map((name) => [name, this.#parts.ledger.part(name)]));
    return parts.set(VERSION_PART, SNAPSHOT_VERSION).set(WORLD_PART, world);
  }

  #recordEntities(): void {
    const { population } = this.#parts;
    const fail = (error: unknown) => {
      throw error;
    };
    for (const { members, self } of population.roster.groups) {
      for (const entity of members) population.record(entity, fail);
      if (self) population.record(self, fail);
    }
  }

  #worldRecord(): WorldRecord {
    const { plugins, factory } = this.#parts;
    const saved = [...plugins.named].flatMap(([name, plugin]) =>
      plugin.save ? [[name, plugin.save()]] : [],
    );
    const states = { ...this.#pluginStates, ...Object.fromEntries(saved) };
    return {
      timeMs: this.timeMs,
      seed: this.seed,
      spawned: factory.spawned,
      data: toSavedValue(this.data, 'the world', 'data') as JsonObject,
      plugins: toSavedValue(states, 'the world', 'plugins') as JsonObject,
      observers: this.observers.save(),
    };
  }

  #setWorldRecord({ timeMs, seed, spawned, data, plugins: states, observers }: WorldRecord): void {
    const { plugins, factory } = this.#parts;
    this.timeMs = timeMs;
    this.seed = seed;
    factory.spawned = spawned;
    applyChanges(this.data, { unset: Object.keys(this.data) });
    applyChanges(this.data, { set: data });
    this.observers.restore(observers);
    this.#pluginStates = states;
    const byName = new Map(Object.entries(states));
    plugins.tell((plugin) => plugin.restore?.(copyData(byName.get(plugin.name ?? ''))));
  }
}
