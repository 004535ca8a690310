import type { Assets } from '../assets/asset-cache.ts';
import { Emitter } from '../base/emitter.ts';
import { usageError } from '../base/errors.ts';
import { type Box, boxAt, type Point } from '../base/geometry.ts';
import type { Job } from '../base/job.ts';
import type { JsonObject } from '../base/json.ts';
import type { Source } from '../content/source.ts';
import type { ZoneEntry } from '../content/zone-entry.ts';
import type { Component } from '../entities/component.ts';
import type { Entity } from '../entities/entity.ts';
import type { Journal } from '../saves/parts.ts';
import type { Snapshot } from '../saves/snapshot.ts';
import type { Policy } from '../streaming/policy.ts';
import { locate } from './entities/locate.ts';
import type { WorldEntity } from './entities/world-entity.ts';
import type { Levels } from './levels/level.ts';
import { Machinery, type Opening } from './machinery.ts';
import { peek } from './peek.ts';
import { refresh } from './refresh.ts';
import { hasCellAt } from './tile-editing.ts';
import { Destination } from './travel/destination.ts';
import type { Observer, ObserverOptions } from './travel/trip.ts';
import type {
  AddedZones,
  Located,
  Peek,
  Place,
  QueryOptions,
  SpawnOptions,
  World,
  WorldEvents,
  WorldOptions,
  WorldStats,
} from './world.ts';
import type { WorldZone } from './world-zone.ts';
import type { Zone } from './zone.ts';

/** The world as a game calls it. The work is in its machinery's parts. */
export class RunningWorld implements World {
  readonly #parts: Machinery;
  #updateMs = 0;
  #isDisposing = false;

  constructor(options: WorldOptions, opening: Opening) {
    this.#parts = new Machinery(this, options, opening);
  }

  get zones(): ReadonlyMap<string, Zone> {
    return this.#parts.zones.byId;
  }

  get spaces(): readonly string[] {
    return [...this.#parts.graph.spaces];
  }

  get observers(): Iterable<Observer> {
    return this.#parts.streamer.observers;
  }

  get assets(): Assets {
    return this.#parts.assets;
  }

  get levels(): Levels {
    return this.#parts.levels;
  }

  get timeMs(): number {
    return this.#parts.state.timeMs;
  }

  get seed(): number {
    return this.#parts.state.seed;
  }

  get data(): JsonObject {
    return this.#parts.state.data;
  }

  get hasCheckpoint(): boolean {
    return this.#parts.persistence.hasCheckpoint;
  }

  get isRestorePending(): boolean {
    return this.#parts.restorer.incoming !== undefined;
  }

  get stats(): WorldStats {
    const { streamer, zones, view } = this.#parts;
    return {
      updateMs: this.#updateMs,
      get drawMs() {
        return view?.drawMs ?? 0;
      },
      get queue() {
        return streamer.reconciler.queue;
      },
      get inUse() {
        return zones.made.filter(({ state, error }) => state !== 'unloaded' || error);
      },
    };
  }

  start(): void {
    for (const { reader } of this.#parts.zones.sources) {
      const stop = reader.watch?.((files) => this.refresh(files));
      if (stop) this.on('disposing', stop);
    }
    for (const plugin of this.#parts.plugins.all) plugin.start?.(this);
  }

  finishOpening(): void {
    this.#running.events.emit('opened');
  }

  observe(options: ObserverOptions): Observer {
    return this.#running.state.observers.observe(options);
  }

  update(ms: number): void {
    if (!Number.isFinite(ms) || ms < 0) throw usageError(`update() takes milliseconds, not ${ms}`);
    const start = performance.now();
    this.#parts.pump.step(ms, this.#parts.frameBudgetMs);
    this.#updateMs = performance.now() - start;
  }

  settled(): Promise<void> {
    return this.#parts.pump.settle();
  }

  run(job: Job): () => void {
    return this.#running.backgroundJobs.run(job);
  }

  readonly on: World['on'] = (name, listener) => {
    if (name !== 'disposing' || !this.#isDisposing) return this.#parts.events.on(name, listener);
    // What a game ties to a world after an `await` must go too, if the world went meanwhile.
    const late = new Emitter<WorldEvents>(this.#parts.report);
    void Promise.resolve().then(() => late.emit('disposing'));
    return late.on(name, listener);
  };

  addZones(source: Source, entries: readonly ZoneEntry[], policy?: Policy): AddedZones {
    return this.#running.additions.add(source, entries, policy);
  }

  zonesAt(place: Place): WorldZone[] {
    const zones = this.#under(place);
    if (zones.length < 2 || 'width' in place) return zones;
    const rankOf = (zone: Zone) => (hasCellAt(zone, place) ? 0 : 1);
    return zones.sort((a, b) => rankOf(a) - rankOf(b));
  }

  isReady(place: Place): boolean {
    return this.#under(place).every((zone) => this.#isReadyIn(zone, place));
  }

  isSolidAt({ x, y, space }: Point & { readonly space?: string }): boolean {
    const ready = this.#under({ x, y, space }).filter((zone) => this.#isReadyIn(zone, { x, y }));
    return ready.length === 0 || ready.some((zone) => zone.isSolidAt(x, y));
  }

  peek(zone: Zone, areas: readonly Box[] = []): Job<Peek> {
    return peek(zone as WorldZone, areas, this.#running);
  }

  entity(id: string): Entity | undefined {
    const entity = this.#parts.population.roster.byId.get(id);
    return entity?.isVisible ? entity : undefined;
  }

  locate(id: string): Located {
    return locate(id, this.#parts);
  }

  query(components: Component | readonly Component[], options?: QueryOptions): Entity[] {
    return matching(this.#parts.population.roster.withAll([components].flat()), options);
  }

  entitiesAt(place: Place, options?: QueryOptions): Entity[] {
    const { roster } = this.#parts.population;
    return matching(roster.overlapping(this.#spaceOf(place), boxAt(place), options?.type), options);
  }

  destinationOf(exit: Entity): ReturnType<World['destinationOf']> {
    const destination = new Destination(exit, this.#parts.zones);
    const { zone } = destination;
    return { zone, point: zone?.content && destination.pointIn(zone) };
  }

  spawn(type: string, options: SpawnOptions): Entity {
    const { factory, population, events } = this.#running;
    const entity = factory.spawn(type, options);
    population.add(entity);
    events.emit('created', entity);
    return entity;
  }

  relocate(id: string, to: Point, drawnIn?: string): void {
    this.#running.relocations.move(id, to, drawnIn);
  }

  snapshot(): Snapshot {
    return this.#running.persistence.snapshot();
  }

  async restore(snapshot: unknown): Promise<void> {
    await this.#running.persistence.restore(snapshot);
  }

  checkpoint(): void {
    this.#running.persistence.checkpoint();
  }

  async respawn(): Promise<void> {
    await this.#running.persistence.respawn();
  }

  journal(): Journal {
    const journal = this.#running.persistence.journal();
    const take = () => {
      this.#checkRunning();
      return journal.take();
    };
    return { ...journal, take };
  }

  report(error: unknown): void {
    this.#parts.report(error);
  }

  refresh(locations: readonly (string | URL)[]): void {
    refresh(locations, this.#parts);
  }

  dispose(): void {
    if (this.#isDisposing) return;
    this.#isDisposing = true;
    this.#parts.state.observers.isGameEnding = true;
    this.#parts.events.emit('disposing');
    this.#parts.pump.stop();
  }

  get #running(): Machinery {
    this.#checkRunning();
    return this.#parts;
  }

  #checkRunning(): void {
    if (this.#parts.pump.hasEnded) throw usageError('the world has been disposed');
  }

  #isReadyIn(zone: WorldZone, place: Place): boolean {
    return zone.state === 'attached' && (this.#parts.pagers.of(zone)?.covers(boxAt(place)) ?? true);
  }

  #under(place: Place): WorldZone[] {
    return this.#parts.graph.under(this.#spaceOf(place), boxAt(place));
  }

  #spaceOf(place: Place): string {
    return place.space ?? this.#parts.zones.firstSpace;
  }
}

function matching(
  entities: readonly WorldEntity[],
  { paused = false, type }: QueryOptions = {},
): Entity[] {
  const isWanted = (entity: WorldEntity) =>
    paused ? entity.isVisible : entity.state === 'attached';
  return entities.filter(
    (entity) => isWanted(entity) && (type === undefined || entity.type === type),
  );
}
