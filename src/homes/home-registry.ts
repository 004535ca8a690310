import { usageError } from '../base/errors.ts';
import {
  type AddedZones,
  type Entity,
  floors,
  type Policy,
  type World,
  type Zone,
} from '../core.ts';
import type { PlanProps } from '../sources/plans/plan-entry.ts';
import type { FloorDesigner } from './floor-designer.ts';
import type { FloorRecord, HomeRecord } from './records.ts';
import { wire } from './wiring.ts';

interface BuiltFloor {
  readonly home: HomeRecord;
  readonly floor: FloorRecord;
  readonly added: AddedZones;
}

/** One world's homes: their records, and the zones and exits that are kept in step with those. */
export class HomeRegistry {
  readonly world: World;
  readonly designer: FloorDesigner;
  readonly homes = new Map<string, HomeRecord>();
  /** The exits in memory. */
  readonly exits = new Set<Entity>();
  readonly #policies = new WeakMap<HomeRecord, Policy>();
  readonly #builtFloors = new Map<string, BuiltFloor>();
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor(world: World, designer: FloorDesigner) {
    this.world = world;
    this.designer = designer;
  }

  /** Changes wait for files, and must not see each other half done. */
  inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
    const result = this.#lastChange.then(change);
    this.#lastChange = result.catch(() => {});
    return result;
  }

  restore(homes: readonly HomeRecord[]): void {
    this.homes.clear();
    this.#builtFloors.clear();
    for (const home of homes) this.add(home);
  }

  add(home: HomeRecord): void {
    const taken = home.floors.find(({ id }) => this.world.zones.has(id));
    if (taken) throw usageError(`there is a zone "${taken.id}"; give the home another name`);
    for (const [index, floor] of home.floors.entries()) this.#addZone(home, floor, index);
    this.homes.set(home.name, home);
    this.#rewire();
  }

  addFloor(home: HomeRecord, floor: FloorRecord, index: number): void {
    this.#addZone(home, floor, index);
    home.floors.splice(index, 0, floor);
    home.built++;
    this.#rewire();
    for (const each of home.floors) this.#inspect(home, each);
  }

  removeFloor(home: HomeRecord, floor: FloorRecord): void {
    home.floors.splice(home.floors.indexOf(floor), 1);
    // These outlive zones, and would be left standing in a space that is gone.
    for (const entity of this.world.query([])) if (entity.zone.id === floor.id) entity.destroy();
    this.#builtFloors.get(floor.id)?.added.remove();
    this.#builtFloors.delete(floor.id);
    this.#rewire();
    for (const each of home.floors) this.#inspect(home, each);
  }

  /** The files may have changed since the floor was designed. */
  noteLoad({ id, content }: Zone): void {
    const built = this.#builtFloors.get(id);
    if (!built || !content) return;
    // A room that the author has added since, or whose template is gone, has just got a new one.
    built.floor.templates = (content.props as PlanProps).templates;
    this.#inspect(built.home, built.floor);
  }

  /** A floor that is not in memory has its turn when it loads. */
  #inspect(home: HomeRecord, floor: FloorRecord): void {
    const content = this.world.zones.get(floor.id)?.content;
    if (!content) return;
    const index = home.floors.indexOf(floor);
    const hasFloorAbove = index < home.floors.length - 1;
    this.designer.inspect({ home, index, hasFloorAbove }, floor.plan, content);
  }

  #addZone(home: HomeRecord, floor: FloorRecord, index: number): void {
    const { world, designer } = this;
    const policy = this.#policies.get(home) ?? floors();
    this.#policies.set(home, policy);
    const links = index === 0 && home.door ? [home.door.to] : [];
    const entry = { ...designer.entryOf(floor, world.seed), links };
    this.#builtFloors.set(floor.id, {
      home,
      floor,
      added: world.addZones(designer.source, [entry], policy),
    });
  }

  #rewire(): void {
    for (const exit of this.exits) wire(exit, this.homes);
  }
}
