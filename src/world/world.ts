import type { Assets } from '../assets/asset-cache.ts';
import type { Box, Point } from '../base/geometry.ts';
import type { Job } from '../base/job.ts';
import type { JsonObject } from '../base/json.ts';
import type { Source } from '../content/source.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import type { ZoneEntry } from '../content/zone-entry.ts';
import type { Component } from '../entities/component.ts';
import type { Entity } from '../entities/entity.ts';
import type { PrefabTable } from '../entities/prefabs.ts';
import type { Journal } from '../saves/parts.ts';
import type { Snapshot } from '../saves/snapshot.ts';
import type { Policy } from '../streaming/policy.ts';
import type { Levels, LevelsOptions } from './levels/level.ts';
import type { Plugin, View } from './plugin.ts';
import type { Observer, ObserverOptions, Refusal, Trip } from './travel/trip.ts';
import type { EditedCell, Zone } from './zone.ts';

export interface WorldOptions {
  readonly source: Source | readonly Source[];
  /** Without one the world runs headless. */
  readonly view?: View;
  /** One for the whole world, or one for each space or source by name. Default: `seamless()`. */
  readonly policy?: Policy | Readonly<Record<string, Policy>>;
  /** Components by the editor's class name. */
  readonly prefabs?: PrefabTable;
  /** Saved components that no prefab lists, which the game gives to entities with `add()`. */
  readonly components?: readonly Component[];
  readonly levels?: LevelsOptions;
  readonly plugins?: readonly Plugin[];
  /** What `snapshot()` gave. Undefined starts a new game. */
  readonly restore?: unknown;
  /** For a new game. Default: a random one. */
  readonly seed?: number;
  /** Main-thread time that one `update()` spends on loading and unloading. Default 2. */
  readonly frameBudgetMs?: number;
  /** Above this, assets that nobody holds are evicted. Default 128 MiB. */
  readonly cacheBytes?: number;
}

export interface WorldEvents {
  entered: [zone: Zone, observer: Observer];
  exited: [zone: Zone, observer: Observer];
  loaded: [zone: Zone];
  attached: [zone: Zone];
  detached: [zone: Zone];
  /** The zone's last moment with its content and entities. */
  unloading: [zone: Zone];
  unloaded: [zone: Zone];
  /** `zone.error` says why. With no listener, that goes to the console. */
  failed: [zone: Zone];
  /** Just before and just after a cell changes. */
  editing: [zone: Zone, cell: EditedCell];
  edited: [zone: Zone, cell: EditedCell];
  /** By `addZones`, and by the `remove` that it gives. */
  added: [zone: Zone];
  removed: [zone: Zone];
  /** A trip has arrived. `from` is undefined at the start of a game. */
  travelled: [to: Zone, from: Zone | undefined, observer: Observer];
  /** A trip through an exit has set out, whoever asked for it. */
  taken: [exit: Entity, trip: Trip, observer: Observer];
  refused: [exit: Entity, refusal: Refusal, observer: Observer];
  /** Within `spawn()`, before the entity has joined a zone or run a hook. */
  created: [entity: Entity];
  /** An entity has come into memory, as it does at every load of its zone. */
  spawned: [entity: Entity];
  destroyed: [entity: Entity];
  /** An entity has left memory and waits in this zone, which it may have just walked or been spawned into. */
  stored: [entity: Entity, zone: Zone];
  /** `relocate` has moved an entity that is not in memory. */
  relocated: [id: string, to: Zone, from: Zone];
  /** A snapshot has replaced the world's state. Zones and entities are about to load anew. */
  restored: [];
  /** `refresh` has forgotten a file that a zone uses. If it is loaded, it is about to load anew. */
  refreshed: [zone: Zone];
  /** For plugins: any save has been restored, and `openWorld` is about to give the world to the game. */
  opened: [];
  /** The last moment at which the world can be saved. */
  disposing: [];
  /** What is held has outgrown `cacheBytes`. It loads all the same. */
  overBudget: [usage: { readonly bytes: number; readonly budgetBytes: number }];
  /** A listener, hook or plugin threw. With no listener, the error goes to the console. */
  error: [error: unknown];
}

export interface WorldStats {
  /** The zones that are loading, then those that wait, the most urgent first. */
  readonly queue: readonly Zone[];
  /** The zones that are in memory or have failed. */
  readonly inUse: readonly Zone[];
  /** Main-thread time of the last `update()`. */
  readonly updateMs: number;
  /** And of the view's last frame. A 2D view times its frames once this has been read. */
  readonly drawMs: number;
}

/** A point or a box. The space is the first zone's by default. */
export type Place = (Point | Box) & { readonly space?: string };

export interface SpawnOptions extends Point {
  readonly space?: string;
  /** Default: a new one. */
  readonly id?: string;
  readonly name?: string;
  /** The size of its box, which is centred on the position. */
  readonly width?: number;
  readonly height?: number;
  readonly depth?: number;
  /** JSON values. They override its components' fields, as an editor's properties do. */
  readonly props?: object;
  /** The layer to draw it in. Default: its zone's frontmost layer of objects. */
  readonly layer?: string;
  /** Default: what its prefab says. */
  readonly outlivesZones?: boolean;
}

export interface QueryOptions {
  /** Whether to take in the entities of zones that are loaded and not attached. */
  readonly paused?: boolean;
  /** Only entities of this class. */
  readonly type?: string;
}

/** `missing` is an id whose zone is gone, or is loaded and has no such entity. */
export type Located =
  | { readonly state: 'loaded'; readonly zone: Zone; readonly entity: Entity }
  | {
      readonly state: 'unloaded' | 'destroyed' | 'missing';
      readonly zone?: Zone;
      readonly entity?: undefined;
    };

/** A zone as it would load now. */
export interface Peek {
  /** A copy, with the game's edits. */
  readonly content: ZoneContent;
  /** Those that are not in memory are copies to read, whose state is `unloaded`. */
  readonly entities: readonly Entity[];
}

export interface AddedZones {
  readonly zones: readonly Zone[];
  /** They leave the world and its saves at once, and unload in the next update. Trips to them fail. */
  remove(): void;
}

export interface World {
  /** By id, in the file's order. */
  readonly zones: ReadonlyMap<string, Zone>;
  /** The names of the spaces that have a zone. */
  readonly spaces: readonly string[];
  /** In the order in which they were made. */
  readonly observers: Iterable<Observer>;
  readonly assets: Assets;
  readonly levels: Levels;
  /** Game time: the sum of what `update()` was given. */
  readonly timeMs: number;
  /** A number that stays with one game across saves, for what should be random and repeatable. */
  readonly seed: number;
  /** The game's own state. It is saved with the rest. */
  readonly data: JsonObject;
  readonly hasCheckpoint: boolean;
  /** From the call that asks for a restore until `restored`. What is in memory is about to go. */
  readonly isRestorePending: boolean;
  readonly stats: WorldStats;

  observe(options: ObserverOptions): Observer;
  /** Advances game time, and does a frame's share of the pending work. */
  update(ms: number): void;
  /** Does pending work, with no game time passing, until each wanted zone has its state or failed. */
  settled(): Promise<void>;
  /**
   * Runs a job within the frame budget. `settled()` waits for it, and what it throws is reported.
   * Returns what stops it.
   */
  run(job: Job): () => void;
  /** Returns the function that unsubscribes. */
  on<Name extends keyof WorldEvents>(
    name: Name,
    listener: (...args: WorldEvents[Name]) => void,
  ): () => void;

  /**
   * Adds zones, until they are removed or the world is restored. `policy` is for the spaces that
   * they bring. The source is opened once, and is never asked for its index. It ends when nothing is
   * left of its zones.
   */
  addZones(source: Source, entries: readonly ZoneEntry[], policy?: Policy): AddedZones;
  /** The zones whose bounds a place overlaps, whatever their state. For a point, one with the cell is first. */
  zonesAt(place: Place): Zone[];
  /** Whether every zone under a place is attached, with its tiles there. */
  isReady(place: Place): boolean;
  /** Whether the cell at a point blocks walking. It does where no zone is attached with its tiles there. */
  isSolidAt(point: Point & { readonly space?: string }): boolean;
  /**
   * A job that reads a zone without loading it: no image is fetched and no hook runs. Of a zone whose
   * tiles come in pages, only those under `areas` are read.
   */
  peek(zone: Zone, areas?: readonly Box[]): Job<Peek>;

  /** The entity, or undefined while it is unloaded or once it is destroyed. */
  entity(id: string): Entity | undefined;
  /** What became of an entity, and which zone it is in. */
  locate(id: string): Located;
  /** The attached entities that have all of these components. */
  query(components: Component | readonly Component[], options?: QueryOptions): Entity[];
  /** The attached entities whose bounds a place overlaps. */
  entitiesAt(place: Place, options?: QueryOptions): Entity[];
  /** The zone behind an `Exit` and, once that has loaded, the point of arrival. */
  destinationOf(exit: Entity): {
    readonly zone: Zone | undefined;
    readonly point: Point | undefined;
  };
  /** Makes an entity from a prefab. It joins its zone, and its hooks run, in the next update. */
  spawn(type: string, options: SpawnOptions): Entity;
  /**
   * Moves an entity whether or not it is in memory. `drawnIn` is the id of the zone that it was drawn
   * in, for one that `locate` cannot place.
   */
  relocate(id: string, to: Point, drawnIn?: string): void;

  /** The whole state, as JSON. Throws, naming the entity and field, for a value that cannot be saved. */
  snapshot(): Snapshot;
  /** Replaces the whole state, and settles. A snapshot that is refused changes nothing. */
  restore(snapshot: unknown): Promise<void>;
  /** Marks the present state as the one to `respawn()` to. It is part of every snapshot. */
  checkpoint(): void;
  respawn(): Promise<void>;
  /** Follows what changes, for a store that writes only that. */
  journal(): Journal;

  /** Passes an error to the `error` listeners, or else to the console. */
  report(error: unknown): void;
  /** Reads changed files anew, by URL, and reloads in place the zones that may use them. */
  refresh(files: readonly (string | URL)[]): void;
  /** Stops every worker and download at once, and releases everything. */
  dispose(): void;
}
