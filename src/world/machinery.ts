import { AssetCache } from '../assets/asset-cache.ts';
import { Emitter } from '../base/emitter.ts';
import { checkAmounts, usageError } from '../base/errors.ts';
import { JobQueue } from '../base/job-queue.ts';
import { RetrySchedule } from '../base/retry-schedule.ts';
import { type PrefabPart, Prefabs } from '../entities/prefabs.ts';
import { Ledger } from '../saves/ledger.ts';
import type { ZoneChange } from '../streaming/reconciler.ts';
import { Streamer } from '../streaming/streamer.ts';
import type { ZoneGraph } from '../streaming/zone-graph.ts';
import { Additions } from './additions.ts';
import { BackgroundJobs } from './background-jobs.ts';
import { EntityFactory } from './entities/entity-factory.ts';
import { EntityRequests } from './entities/entity-requests.ts';
import { Lifecycle } from './entities/lifecycle.ts';
import { Population } from './entities/population.ts';
import { Recorder } from './entities/recorder.ts';
import { Relocations } from './entities/relocations.ts';
import { Images } from './images.ts';
import { RunningLevels } from './levels/running-levels.ts';
import { Pagers } from './pagers.ts';
import type { Parts } from './parts.ts';
import type { Platform } from './platform.ts';
import type { View } from './plugin.ts';
import { Plugins } from './plugins.ts';
import { policyTable } from './policy-table.ts';
import { Pump, type Work } from './pump.ts';
import { Persistence } from './saving/persistence.ts';
import { Restorer } from './saving/restorer.ts';
import { WorldState } from './saving/world-state.ts';
import { ExitFinder } from './travel/exit-finder.ts';
import { Exits } from './travel/exits.ts';
import { Players } from './travel/players.ts';
import { Travels } from './travel/travels.ts';
import type { WorldObserver } from './travel/world-observer.ts';
import type { World, WorldEvents, WorldOptions } from './world.ts';
import { type WorldZone, ZoneData } from './world-zone.ts';
import { loadZone } from './zone-loader.ts';
import { type Index, Zones } from './zones.ts';

/** The rest of the budget is for attaching what the jobs finish, and for a slice that runs long. */
const SHARE_FOR_JOBS = 0.9;
/** However long a crowd of observers takes to follow, zones must keep loading. */
const LEAST_SHARE_FOR_JOBS = 0.5;

/** What had to be read before a world can be put together. */
export interface Opening {
  readonly platform: Platform;
  readonly index: Index;
  readonly prefabs: readonly PrefabPart[];
}

/** Puts a world's parts together, and says in which order they run. */
export class Machinery implements Parts, Work {
  readonly world: World;
  readonly frameBudgetMs: number;
  readonly events = new Emitter<WorldEvents>((error, event) =>
    event === 'error' ? console.error(error) : this.report(error),
  );
  readonly report = (error: unknown): void => {
    if (!this.events.emit('error', error)) console.error(error);
  };
  readonly pump = new Pump(this);
  readonly wake = this.pump.wake;
  readonly jobs = new JobQueue(this.wake);
  readonly retries = new RetrySchedule();
  readonly backgroundJobs: BackgroundJobs = new BackgroundJobs(this);
  readonly ledger = new Ledger();
  readonly pagers: Pagers = new Pagers(this);
  readonly factory: EntityFactory = new EntityFactory(this);
  readonly recorder: Recorder = new Recorder(this);
  readonly population: Population = new Population(this);
  readonly requests: EntityRequests = new EntityRequests(this);
  readonly lifecycle: Lifecycle = new Lifecycle(this);
  readonly relocations: Relocations = new Relocations(this);
  readonly restorer: Restorer = new Restorer(this);
  readonly persistence: Persistence = new Persistence(this);
  readonly travels: Travels = new Travels(this);
  readonly players = new Players();
  readonly exits: Exits = new Exits(this);
  readonly exitFinder: ExitFinder = new ExitFinder(this);
  readonly additions: Additions = new Additions(this);
  readonly state: WorldState;
  readonly assets: AssetCache;
  readonly images: Images;
  readonly plugins: Plugins;
  readonly prefabs: Prefabs;
  readonly view: View | undefined;
  readonly zones: Zones;
  readonly graph: ZoneGraph<WorldZone>;
  readonly streamer: Streamer<WorldZone, WorldObserver>;
  readonly levels: RunningLevels;
  /** Game time for delays and retries. Unlike the world's clock, a restore does not set it back. */
  #elapsedMs = 0;
  #isOverBudget = false;

  constructor(world: World, options: WorldOptions, { platform, index, prefabs }: Opening) {
    const { view, plugins = [], components = [], cacheBytes = 128 * 2 ** 20 } = options;
    const { frameBudgetMs = 2, seed = Math.floor(Math.random() * 2 ** 32) } = options;
    const { report } = this;
    checkAmounts({ frameBudgetMs, cacheBytes, seed });
    if (seed === Infinity) throw usageError('seed must be finite, or no save could hold it');
    this.world = world;
    this.view = view;
    this.frameBudgetMs = frameBudgetMs;
    this.state = new WorldState(this, seed);
    this.assets = new AssetCache({ ...platform, budgetBytes: cacheBytes, report });
    for (const loader of platform.loaders) this.assets.register(loader);
    this.images = new Images(this.assets, view, platform.imageLoader, report);
    this.plugins = new Plugins(view ? [...plugins, view] : plugins, report);
    this.prefabs = new Prefabs(prefabs, [ZoneData, ...components]);
    this.zones = new Zones(index, this);
    this.levels = new RunningLevels(options.levels ?? { list: [] }, this);
    this.graph = this.zones.graph;
    const policyAtOpening = policyTable(options.policy, this.zones.made);
    this.streamer = new Streamer({
      graph: this.graph,
      jobs: this.jobs,
      retries: this.retries,
      frameBudgetMs,
      policyOf: (space) => this.additions.policyOf(space) ?? policyAtOpening(space),
      driver: {
        load: (zone, scope) => loadZone(zone, scope, this),
        piecesReceived: () => this.assets.piecesReceived,
        announce: (change, zone) => this.#announce(change, zone),
        report,
      },
      onCrossing: ({ event, zone, observer }) => this.events.emit(event, zone, observer),
      onOtherZones: (observer) => this.levels.census.countObserver(observer),
      onChange: this.wake,
    });
  }

  step(ms: number | undefined, budgetMs: number): void {
    const { streamer, population, restorer, state, travels } = this;
    const deadline = performance.now() + budgetMs * SHARE_FOR_JOBS;
    const beforeMs = this.#elapsedMs;
    this.#elapsedMs += ms ?? 0;
    if (ms !== undefined && this.view)
      this.plugins.tellOne(this.view, (view) => view.beforeUpdate?.());
    restorer.step();
    streamer.reconciler.startReloads();
    streamer.observers.measure(ms ?? 0);
    travels.step(beforeMs);
    this.retries.update(this.#elapsedMs, this.pump.isSettling || travels.isUnderWay);
    streamer.step(beforeMs, this.#elapsedMs);
    population.flush();
    this.jobs.run(Math.max(deadline, performance.now() + budgetMs * LEAST_SHARE_FOR_JOBS));
    travels.step(this.#elapsedMs);
    // A zone that has just finished loading attaches in the same frame.
    if (streamer.hasChanges) streamer.step(this.#elapsedMs, this.#elapsedMs);
    population.flush();
    this.pagers.update();
    this.levels.step();
    this.exits.noteRestoredPlayers();
    this.#keepToBudget();
    if (ms === undefined || this.levels.isAwaited) return;

    // The clock moves only now, so a zone's time away and its updates add up to the whole.
    state.timeMs += ms;
    population.update(ms);
    this.plugins.tell((plugin) => plugin.update?.(ms));
    // Before the flush, so that no door is unlocked by a death that plugins have yet to see.
    this.exits.update();
    population.flush();
  }

  progress(): ReturnType<Work['progress']> {
    const { streamer, population, restorer, jobs, travels } = this;
    if (streamer.hasChanges || population.hasChanges || restorer.incoming) return 'runnable';
    if (jobs.hasRunnable || travels.hasChanges) return 'runnable';
    return jobs.isEmpty && !travels.isUnderWay ? 'done' : 'waiting';
  }

  end(): void {
    for (const source of this.zones.sources) this.zones.close(source);
    this.travels.close();
    this.persistence.close();
    this.population.discardAll();
    this.plugins.tell((plugin) => plugin.dispose?.());
    this.backgroundJobs.stopAll();
    this.assets.dispose();
  }

  #keepToBudget(): void {
    this.assets.trim();
    const { bytes, budgetBytes } = this.assets;
    const wasOver = this.#isOverBudget;
    this.#isOverBudget = bytes > budgetBytes;
    if (this.#isOverBudget && !wasOver) this.events.emit('overBudget', { bytes, budgetBytes });
  }

  #announce(change: ZoneChange, zone: WorldZone): void {
    if (change === 'attached' || change === 'detached') this.#switch(zone, change === 'attached');
    this.zones.remember(zone);
    zone.emit(change);
    const wasHeard = this.events.emit(change, zone);
    if (change === 'failed' && !wasHeard) console.error(`Zone "${zone.id}" failed.`, zone.error);
  }

  #switch(zone: WorldZone, isOn: boolean): void {
    const { timeMs } = this.state;
    this.ledger.touch(zone);
    this.levels.census.countZone(zone);
    if (isOn) zone.awayMs = timeMs - (zone.leftAtMs ?? timeMs);
    zone.leftAtMs = isOn ? undefined : timeMs;
    // Entities find their zone's colliders and the like switched on, for as long as they are on.
    if (isOn) this.plugins.tell((plugin) => plugin.attach?.(zone));
    if (zone.resident) this.lifecycle.setAttached(zone.resident.group, isOn);
    if (!isOn) this.plugins.tell((plugin) => plugin.detach?.(zone));
  }
}
