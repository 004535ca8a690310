import type { AssetCache } from '../assets/asset-cache.ts';
import type { Emitter } from '../base/emitter.ts';
import type { JobQueue } from '../base/job-queue.ts';
import type { Prefabs } from '../entities/prefabs.ts';
import type { Ledger } from '../saves/ledger.ts';
import type { Streamer } from '../streaming/streamer.ts';
import type { ZoneGraph } from '../streaming/zone-graph.ts';
import type { Additions } from './additions.ts';
import type { BackgroundJobs } from './background-jobs.ts';
import type { EntityFactory } from './entities/entity-factory.ts';
import type { EntityRequests } from './entities/entity-requests.ts';
import type { Lifecycle } from './entities/lifecycle.ts';
import type { Population } from './entities/population.ts';
import type { Recorder } from './entities/recorder.ts';
import type { Relocations } from './entities/relocations.ts';
import type { Images } from './images.ts';
import type { RunningLevels } from './levels/running-levels.ts';
import type { Pagers } from './pagers.ts';
import type { View } from './plugin.ts';
import type { Plugins } from './plugins.ts';
import type { Persistence } from './saving/persistence.ts';
import type { Restorer } from './saving/restorer.ts';
import type { WorldState } from './saving/world-state.ts';
import type { ExitFinder } from './travel/exit-finder.ts';
import type { Exits } from './travel/exits.ts';
import type { Players } from './travel/players.ts';
import type { Travels } from './travel/travels.ts';
import type { WorldObserver } from './travel/world-observer.ts';
import type { World, WorldEvents } from './world.ts';
import type { WorldZone } from './world-zone.ts';
import type { Zones } from './zones.ts';

/** What one world is made of. Each part takes, as a `Pick`, the others that it works with. */
export interface Parts {
  readonly world: World;
  readonly zones: Zones;
  readonly additions: Additions;
  readonly graph: ZoneGraph<WorldZone>;
  readonly streamer: Streamer<WorldZone, WorldObserver>;
  readonly travels: Travels;
  readonly players: Players;
  readonly exits: Exits;
  readonly exitFinder: ExitFinder;
  readonly levels: RunningLevels;
  readonly jobs: JobQueue;
  readonly backgroundJobs: BackgroundJobs;
  readonly assets: AssetCache;
  readonly images: Images;
  readonly pagers: Pagers;
  readonly plugins: Plugins;
  readonly view: View | undefined;
  readonly prefabs: Prefabs;
  readonly factory: EntityFactory;
  readonly population: Population;
  readonly requests: EntityRequests;
  readonly lifecycle: Lifecycle;
  readonly recorder: Recorder;
  readonly relocations: Relocations;
  readonly ledger: Ledger;
  readonly state: WorldState;
  readonly restorer: Restorer;
  readonly persistence: Persistence;
  readonly events: Emitter<WorldEvents>;
  /** Tells the game of an error that must not stop the world. */
  readonly report: (error: unknown) => void;
  /** Tells any `settled()` that there is something new to do. */
  readonly wake: () => void;
}
