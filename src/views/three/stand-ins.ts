import type { Group } from 'three';
import { toZonekitError } from '../../base/errors.ts';
import { boxAt, centreOf, distanceTo, inflate } from '../../base/geometry.ts';
import { ATTEMPTS, backOffMs } from '../../base/retry.ts';
import { Scope } from '../../base/scope.ts';
import type { Job, World, Zone } from '../../core.ts';
import type { Builder } from './builder.ts';
import { readStandIn } from './model-file.ts';
import { sceneryOrder, setShown } from './scenery.ts';

const LOADS_AT_ONCE = 4;

/** One is let go this much further out than it is taken, so that none comes and goes at the edge. */
const KEPT_TO = 1.25;

/** Keeps the stand-ins of the zones around observers, and shows those whose zone is not attached. */
export class StandIns {
  readonly #world: World;
  readonly #builder: Builder;
  readonly #root: Group;
  /** One that is missing or broken stays here too, and so is not asked for again while it is near. */
  readonly #scopes = new Map<Zone, Scope>();
  /** Those that could not be downloaded, with the game time until each may be tried again. */
  readonly #retryInMs = new Map<Zone, number>();
  readonly #loading = new Set<Zone>();
  readonly #groups = new Map<Zone, Group>();
  /** The nearest last. */
  #queue: Zone[] = [];

  constructor(world: World, builder: Builder, root: Group) {
    this.#world = world;
    this.#builder = builder;
    this.#root = root;
  }

  update(ms: number): void {
    if (this.#retryInMs.size === 0) return;
    // Only while nothing loads, or in an outage some try would always keep `settled()` from ending.
    if (this.#loading.size > 0 || this.#world.stats.queue.length > 0) return;
    for (const [zone, leftMs] of this.#retryInMs) {
      if (leftMs > ms) this.#retryInMs.set(zone, leftMs - ms);
      else this.drop(zone);
    }
  }

  /** `loaded` are the zones in memory. */
  review(distance: number, loaded: Iterable<Zone>): void {
    const kept = new Map<Zone, number>();
    // The street behind a house's door is loaded, and must not lack its skyline when that opens.
    const spacesNextDoor = new Set(Array.from(loaded, ({ space }) => space));
    for (const observer of this.#world.observers) {
      spacesNextDoor.delete(observer.space);
      const reach = { ...inflate(boxAt(observer), distance * KEPT_TO), space: observer.space };
      for (const zone of this.#world.zonesAt(reach)) {
        if (!zone.entry.standIn) continue;
        const away = distanceTo(zone.bounds, centreOf(observer));
        kept.set(zone, Math.min(away, kept.get(zone) ?? away));
      }
    }
    for (const zone of this.#scopes.keys()) {
      if (!kept.has(zone) && !spacesNextDoor.has(zone.space)) this.drop(zone);
    }
    this.#queue = [...kept]
      .filter(([zone, away]) => away <= distance && !this.#scopes.has(zone))
      .sort(([, a], [, b]) => b - a)
      .map(([zone]) => zone);
    this.#dispatch();
  }

  show(space: string | undefined): void {
    for (const [zone, group] of this.#groups) {
      setShown(group, this.#root, zone.state !== 'attached' && zone.space === space);
    }
  }

  /** The next review loads it again, if it is near. */
  drop(zone: Zone): void {
    this.#scopes.get(zone)?.dispose();
    this.#scopes.delete(zone);
    this.#retryInMs.delete(zone);
    this.#loading.delete(zone);
  }

  dispose(): void {
    this.#queue = [];
    for (const zone of this.#scopes.keys()) this.drop(zone);
  }

  #dispatch(): void {
    if (this.#queue.length === 0) return;
    // Downloads share a slow line evenly, and the player is waiting for the zones.
    const most = this.#world.stats.queue.length > 0 ? 1 : LOADS_AT_ONCE;
    while (this.#loading.size < most) {
      const zone = this.#queue.pop();
      if (!zone?.entry.standIn) return;
      const scope = new Scope(`the stand-in of ${zone.id}`, (error) => this.#world.report(error));
      this.#scopes.set(zone, scope);
      this.#loading.add(zone);
      scope.defer(this.#world.run(this.#load(zone, zone.entry.standIn, scope)));
    }
  }

  *#load(zone: Zone, file: string, scope: Scope): Job {
    try {
      const from = yield* readStandIn(this.#world, zone, file, scope);
      yield* this.#builder.build(from, [sceneryOrder(from, scope, this.#groups)], scope);
    } catch (error) {
      const fault = toZonekitError(error);
      if (fault.transient) this.#retryInMs.set(zone, backOffMs(ATTEMPTS, fault));
      this.#world.report(error);
    }
    this.#loading.delete(zone);
    this.#dispatch();
  }
}
