import { AssetCache } from '../assets/asset-cache.ts';
import { Emitter } from '../base/emitter.ts';
import { checkAmounts, usageError } from '../base/errors.ts';
import type { Box } from '../base/geometry.ts';
import { JobQueue } from '../base/job-queue.ts';
import { duplicateZone, MAIN_SPACE, type ZoneEntry } from '../content/zone-entry.ts';
import type { Entity } from '../entities/entity.ts';
import type { Observer, ObserverOptions } from '../streaming/observer.ts';
import type { ZoneChange } from '../streaming/reconciler.ts';
import { Streamer } from '../streaming/streamer.ts';
import { ZoneGraph } from '../streaming/zone-graph.ts';
import { Images } from './images.ts';
import type { OpenSource } from './open-source.ts';
import type { Pager } from './pager.ts';
import type { Platform } from './platform.ts';
import type { Plugin, View } from './plugin.ts';
import { policyTable } from './policy-table.ts';
import { Pump } from './pump.ts';
import type { Place, World, WorldEvents, WorldOptions, WorldStats } from './world.ts';
import { WorldZone, type ZoneHost } from './world-zone.ts';
import { loadZone } from './zone-loader.ts';

export type Index = ReadonlyMap<OpenSource, readonly ZoneEntry[]>;

/** Puts the parts together, and says in which order they run. */
export class RunningWorld implements World {
  readonly zones = new Map<string, WorldZone>();
  readonly assets: AssetCache;
  timeMs = 0;
  readonly #sources: readonly OpenSource[];
  readonly #view: View | undefined;
  readonly #plugins: readonly Plugin[];
  readonly #frameBudgetMs: number;
  readonly #graph: ZoneGraph<WorldZone>;
  readonly #streamer: Streamer<WorldZone>;
  readonly #entities = new Map<string, Entity>();
  readonly #pagers = new Map<WorldZone, Pager>();
  readonly #events = new Emitter<WorldEvents>((error, event) =>
    event === 'error' ? console.error(error) : this.#report(error),
  );
  readonly #pump = new Pump({
    step: (ms, budgetMs) => this.#step(ms, budgetMs),
    progress: () => this.#progress(),
    end: () => this.#end(),
  });
  readonly #jobs = new JobQueue(this.#pump.wake);
  #updateMs = 0;
  #isOverBudget = false;

  constructor(index: Index, options: WorldOptions, platform: Platform) {
    const { view, plugins = [], frameBudgetMs = 2, cacheBytes = 128 * 2 ** 20 } = options;
    checkAmounts({ frameBudgetMs, cacheBytes });
    const report = this.#report;
    this.assets = new AssetCache({ ...platform, budgetBytes: cacheBytes, report });
    this.#sources = [...index.keys()];
    this.#view = view;
    this.#plugins = view ? [...plugins, view] : plugins;
    this.#frameBudgetMs = frameBudgetMs;
    this.#addZones(index);
    this.#graph = new ZoneGraph(this.zones.values());

    const context = {
      assets: this.assets,
      images: new Images(this.assets, view, platform.imageLoader),
      graph: this.#graph,
      plugins: this.#plugins,
      entities: this.#entities,
      pagers: this.#pagers,
      jobs: this.#jobs,
      observers: { [Symbol.iterator]: () => this.observers[Symbol.iterator]() },
      isPinned: (zone: WorldZone) => this.#streamer.demand.isPinned(zone),
      report,
    };
    this.#streamer = new Streamer({
      graph: this.#graph,
      jobs: this.#jobs,
      policyOf: policyTable(options.policy, this.zones.values()),
      driver: {
        load: (zone, scope) => loadZone(zone, scope, context),
        announce: (change, zone) => this.#announce(change, zone),
        report,
      },
      onCrossing: ({ event, zone, observer }) => this.#events.emit(event, zone, observer),
      onChange: this.#pump.wake,
    });
  }

  get observers(): Iterable<Observer> {
    return this.#streamer.observers;
  }

  get stats(): WorldStats {
    const { queue } = this.#streamer.reconciler;
    return { queue, updateMs: this.#updateMs, drawMs: this.#view?.drawMs ?? 0 };
  }

  start(): void {
    for (const plugin of this.#plugins) plugin.start?.(this);
  }

  observe(options: ObserverOptions): Observer {
    if (this.#pump.isStopped) throw usageError('the world has been disposed');
    const { x, y, z, width, height, depth, id, space = this.#firstSpace } = options;
    return this.#streamer.observers.add({ x, y, z, width, height, depth, id, space });
  }

  update(ms: number): void {
    if (!Number.isFinite(ms) || ms < 0) throw usageError(`update() takes milliseconds, not ${ms}`);
    const start = performance.now();
    this.#pump.step(ms, this.#frameBudgetMs);
    this.#updateMs = performance.now() - start;
  }

  settled(): Promise<void> {
    return this.#pump.settle();
  }

  readonly on: World['on'] = (name, listener) => this.#events.on(name, listener);

  entity(id: string): Entity | undefined {
    return this.#entities.get(id);
  }

  zonesAt(place: Place): WorldZone[] {
    return this.#graph.under(place.space ?? this.#firstSpace, boxOf(place));
  }

  isReady(place: Place): boolean {
    return this.zonesAt(place).every(
      (zone) => zone.state === 'attached' && (this.#pagers.get(zone)?.covers(boxOf(place)) ?? true),
    );
  }

  refresh(files: readonly string[]): void {
    for (const source of this.#sources) source.reader.forget?.();
    for (const file of files) this.assets.forget(file);
    const zones = [...this.zones.values()];
    const own = zones.filter((zone) => files.includes(zone.file));
    // Which zones use a tileset or a template is not recorded, so a change to one reloads all.
    const isShared = (file: string) => !own.some((zone) => zone.file === file);
    for (const zone of files.some(isShared) ? zones : own) zone.reload();
  }

  dispose(): void {
    this.#pump.stop();
  }

  get #firstSpace(): string {
    const [first] = this.zones.values();
    return first?.space ?? MAIN_SPACE;
  }

  #addZones(index: Index): void {
    const host: ZoneHost = {
      assets: this.assets,
      pin: (zone, state) => this.#streamer.demand.pin(zone, state),
      reload: (zone) => {
        this.#streamer.reconciler.reload(zone);
        this.#pump.wake();
      },
    };
    for (const [source, entries] of index) {
      for (const entry of entries) {
        const zone = new WorldZone(entry, source, host);
        if (this.zones.has(zone.id)) throw duplicateZone(zone.id, entry.file);
        this.zones.set(zone.id, zone);
      }
    }
  }

  /** `ms` is undefined where `settled()` drives the work. */
  #step(ms: number | undefined, budgetMs: number): void {
    const deadline = performance.now() + budgetMs;
    const beforeMs = this.timeMs;
    this.timeMs += ms ?? 0;
    this.#streamer.observers.measure(ms ?? 0);
    this.#streamer.step(beforeMs, this.timeMs);
    this.#jobs.run(deadline);
    // A zone that has just finished loading attaches in the same frame.
    if (this.#streamer.hasChanges) this.#streamer.step(this.timeMs, this.timeMs);
    for (const pager of this.#pagers.values()) pager.update(this.timeMs);
    this.#keepToBudget();
    if (ms !== undefined) this.#tellPlugins((plugin) => plugin.update?.(ms));
  }

  #progress(): 'runnable' | 'waiting' | 'done' {
    if (this.#streamer.hasChanges || this.#jobs.hasRunnable) return 'runnable';
    return this.#jobs.isEmpty ? 'done' : 'waiting';
  }

  #end(): void {
    for (const source of this.#sources) source.reader.dispose();
    this.#streamer.reconciler.dispose();
    this.#tellPlugins((plugin) => plugin.dispose?.());
    this.assets.dispose();
  }

  #keepToBudget(): void {
    this.assets.trim();
    const { bytes, budgetBytes } = this.assets;
    const wasOver = this.#isOverBudget;
    this.#isOverBudget = bytes > budgetBytes;
    if (this.#isOverBudget && !wasOver) this.#events.emit('overBudget', { bytes, budgetBytes });
  }

  #announce(change: ZoneChange, zone: WorldZone): void {
    if (change === 'attached') this.#tellPlugins((plugin) => plugin.attach?.(zone));
    if (change === 'detached') this.#tellPlugins((plugin) => plugin.detach?.(zone));
    const wasHeard = this.#events.emit(change, zone);
    if (change === 'failed' && !wasHeard) console.error(`Zone "${zone.id}" failed.`, zone.error);
  }

  #tellPlugins(tell: (plugin: Plugin) => void): void {
    for (const plugin of this.#plugins) {
      try {
        tell(plugin);
      } catch (error) {
        this.#report(error);
      }
    }
  }

  readonly #report = (error: unknown): void => {
    if (!this.#events.emit('error', error)) console.error(error);
  };
}

function boxOf(place: Place): Box {
  const { x, y, z, width = 0, height = 0, depth } = place as Partial<Box> & Place;
  return { x, y, z, width, height, depth };
}
