import { usageError } from '../base/errors.ts';
import type { Observer, TravelOptions, Trip, Zone } from '../core.ts';
import { afterNextFlush, whileLoaded } from '../plugins/waiting.ts';
import { DOOR, DOWN, UP } from '../sources/plans/plan-entry.ts';
import type { Home } from './api.ts';
import { floorAt, indexAmong, standpointOf } from './floor-index.ts';
import type { HomeRegistry } from './home-registry.ts';
import type { FloorRecord, HomeRecord } from './records.ts';

/** It keeps only the name, and so stays good across restores. */
export class NamedHome implements Home {
  readonly name: string;
  readonly #registry: HomeRegistry;

  constructor(name: string, registry: HomeRegistry) {
    this.name = name;
    this.#registry = registry;
  }

  get spaces(): string[] {
    return this.#record.floors.map(({ id }) => id);
  }

  get floors(): Zone[] {
    return this.spaces.flatMap((id) => this.#registry.world.zones.get(id) ?? []);
  }

  indexOf(observer: Observer): number | undefined {
    return indexAmong(this.spaces, observer);
  }

  switchTo(observer: Observer, index: number, options?: TravelOptions): Trip {
    const { id } = this.#floorAt(index);
    const from = this.indexOf(observer);
    if (options?.entry !== undefined) return observer.travel(id, options);
    if (from === index && observer.player)
      return observer.travel(id, { at: standpointOf(observer), ...options });
    const fromBelow = index === 0 ? DOOR : DOWN;
    const entry = from !== undefined && from > index ? UP : fromBelow;
    return observer.travel(id, { ...options, entry });
  }

  addFloor({ plan, type, index: asked }: Parameters<Home['addFloor']>[0] = {}): Promise<Zone> {
    const registry = this.#registry;
    return registry.inTurn(async () => {
      const home = this.#record;
      const { length } = home.floors;
      const index = asked ?? length;
      if (!Number.isInteger(index) || index < 0 || index > length) {
        const range = `an index from 0 to ${length}`;
        throw usageError(`a new floor of "${this.name}" takes ${range}, not ${index}`);
      }
      const request = { home, index, plan, type, hasFloorAbove: index < length };
      const floor = await registry.designer.design(request, registry.world.seed);
      this.#checkSameGame(home);
      registry.addFloor(home, floor, index);
      return floorAt(this.floors, index, this.name);
    });
  }

  removeFloor(index: number): Promise<void> {
    const registry = this.#registry;
    return registry.inTurn(async () => {
      const home = this.#record;
      const floor = this.#floorAt(index);
      if (home.floors.length === 1) throw usageError(`"${this.name}" must keep one floor`);
      // What has been carried there can be destroyed only in memory.
      const zone = floorAt(this.floors, index, this.name);
      const refuge = index > 0 ? index - 1 : 1;
      const unpins = [zone.pin()];
      try {
        if (zone.state === 'unloaded') await this.#tryToLoad(zone, home);
        if (this.#observersOn(zone).length > 0 || registry.whatWouldOutlast(floor).length > 0) {
          // A trip there must not fail once something has been destroyed.
          const refugeZone = floorAt(this.floors, refuge, this.name);
          unpins.push(refugeZone.pin());
          const failure = await this.#tryToLoad(refugeZone, home);
          if (failure) throw failure;
        }
        while (this.#observersOn(zone).length > 0) await this.#evacuate(zone, refuge, home);
        await this.#empty(floor, home);
        // A trip may have ended there meanwhile.
        while (this.#observersOn(zone).length > 0) await this.#evacuate(zone, refuge, home);
        registry.removeFloor(home, floor);
      } finally {
        for (const unpin of unpins) unpin();
      }
    });
  }

  /** Gives the reason if it fails, since a floor that cannot load can still be removed. */
  async #tryToLoad(floor: Zone, home: HomeRecord): Promise<unknown> {
    const loading = whileLoaded(this.#registry.world, floor, () => undefined);
    const failure = await loading.catch((error: unknown) => error);
    this.#checkSameGame(home);
    return failure;
  }

  async #evacuate(floor: Zone, refuge: number, home: HomeRecord): Promise<void> {
    const trips = this.#observersOn(floor).map((observer) => this.switchTo(observer, refuge));
    // The caller may be waiting for this with its loop stopped.
    await Promise.all([this.#registry.world.settled(), ...trips.map(({ done }) => done)]);
    this.#checkSameGame(home);
  }

  /** Listeners hear of what is destroyed while the floor is still there to take their loot. */
  async #empty(floor: FloorRecord, home: HomeRecord): Promise<void> {
    for (const entity of this.#registry.whatWouldOutlast(floor)) entity.destroy();
    await afterNextFlush(this.#registry.world);
    this.#checkSameGame(home);
  }

  #observersOn(floor: Zone): Observer[] {
    return [...this.#registry.world.observers].filter(({ space }) => space === floor.space);
  }

  get #record(): HomeRecord {
    const record = this.#registry.homes.get(this.name);
    if (record) return record;
    throw usageError(`the restored game has no home "${this.name}"; create it again`);
  }

  #floorAt(index: number): FloorRecord {
    return floorAt(this.#record.floors, index, `the home "${this.name}"`);
  }

  #checkSameGame(home: HomeRecord): void {
    // In a disposed world every trip ends at once, and moves nobody.
    this.#registry.designer.checkRunning();
    if (this.#record !== home) throw usageError(`a restore came while "${this.name}" was changing`);
  }
}
