import { usageError } from '../base/errors.ts';
import { isPlayerId } from '../base/player-id.ts';
import type { Source, SourceReader } from '../content/source.ts';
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
import type { FloorPosition } from './pick-plan.ts';
import type { Door, FloorRecord, HomeRecord } from './records.ts';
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
  /** The door that the game last gave for each home. */
  readonly #givenDoors = new Map<string, Door>();
  readonly #policies = new WeakMap<HomeRecord, Policy>();
  readonly #builtFloors = new Map<string, BuiltFloor>();
  /** The designer's reader outlasts every floor. */
  readonly #source: Source = {
    open: () => ({ ...this.designer.reader, zone: this.#read, dispose() {} }),
  };
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor(world: World, designer: FloorDesigner) {
    this.world = world;
    this.designer = designer;
    // Only then have other plugins added their zones again.
    world.on('restored', () => this.#mendDoors());
  }

  /** Changes wait for files, and must not see each other half done. */
  inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
    const result = this.#lastChange.then(change);
    this.#lastChange = result.catch(() => {});
    return result;
  }

  restore(homes: readonly HomeRecord[]): void {
    // A checkpoint may be from before a floor's plan was replaced, and choosing again could give another.
    for (const floor of homes.flatMap(({ floors }) => floors)) {
      const played = this.#builtFloors.get(floor.id)?.floor;
      if (played?.formerPlans?.includes(floor.plan)) Object.assign(floor, played);
    }
    this.homes.clear();
    this.#builtFloors.clear();
    for (const home of homes) this.add(home);
  }

  add(home: HomeRecord): void {
    const taken = home.floors.find(({ id }) => this.world.zones.has(id));
    if (taken) throw usageError(`there is a zone "${taken.id}"; give the home another name`);
    // In the order of building, so that a restore leaves `world.zones` and a level's start as they were.
    for (const floor of home.floors.toSorted((a, b) => serialOf(a) - serialOf(b)))
      this.#addZone(home, floor, home.floors.indexOf(floor));
    this.homes.set(home.name, home);
    this.#rewire();
  }

  /** It replaces a door that leads nowhere, now and in what is restored later, such as a checkpoint. */
  offerDoor(name: string, door: Door): void {
    this.#givenDoors.set(name, door);
    this.#mendDoors();
  }

  addFloor(home: HomeRecord, floor: FloorRecord, index: number): void {
    this.#addZone(home, floor, index);
    home.floors.splice(index, 0, floor);
    home.built++;
    this.#reviewFloors(home);
  }

  /** Less any player: its observer is away, and takes it along on its next trip. */
  whatWouldOutlast(floor: FloorRecord): Entity[] {
    const entities = this.world.query([], { paused: true });
    return entities.filter((entity) => !isPlayerId(entity.id) && wouldOutlast(entity, floor));
  }

  removeFloor(home: HomeRecord, floor: FloorRecord): void {
    home.floors.splice(home.floors.indexOf(floor), 1);
    for (const entity of this.whatWouldOutlast(floor)) entity.destroy();
    this.#builtFloors.get(floor.id)?.added.remove();
    this.#builtFloors.delete(floor.id);
    this.#reviewFloors(home);
  }

  /** The files may have changed since the floor was designed, and it has then got another plan or templates. */
  noteLoad(zone: Zone): void {
    const built = this.#builtFloors.get(zone.id);
    if (!built || !zone.content) return;
    const { home, floor } = built;
    const { plan, templates } = zone.content.props as PlanProps;
    const { bounds, wallsHash } = zone.content;
    const { width, height } = bounds;
    if (plan !== floor.plan.split('/').at(-1)) {
      floor.formerPlans = [...(floor.formerPlans ?? []), floor.plan];
      floor.plan = plan;
    }
    Object.assign(floor, { templates, width, height, wallsHash });
    this.#inspect(home, floor);
  }

  /** Floors have come or gone, so the others have new neighbours. */
  #reviewFloors(home: HomeRecord): void {
    this.#rewire();
    for (const floor of home.floors) this.#inspect(home, floor);
  }

  /** A floor that is not in memory has its turn when it loads. */
  #inspect(home: HomeRecord, floor: FloorRecord): void {
    const content = this.world.zones.get(floor.id)?.content;
    if (content) this.designer.inspect(positionOf(floor, home), floor.plan, content);
  }

  /** By the floor's record, which may have changed since its zone was added. */
  readonly #read: SourceReader['zone'] = (entry, signal, onDownload) => {
    const { designer, world } = this;
    const built = this.#builtFloors.get(entry.id);
    if (!built) return designer.reader.zone(entry, signal, onDownload);
    const { home, floor } = built;
    return designer.read(floor, positionOf(floor, home), world.seed, signal, onDownload);
  };

  #addZone(home: HomeRecord, floor: FloorRecord, index: number): void {
    const { world, designer } = this;
    const policy = this.#policies.get(home) ?? floors();
    this.#policies.set(home, policy);
    const links = index === 0 && home.door ? [home.door.to] : [];
    const entry = { ...designer.entryOf(floor, world.seed), links };
    const added = world.addZones(this.#source, [entry], policy);
    this.#builtFloors.set(floor.id, { home, floor, added });
  }

  /** The zone behind a saved door may have been renamed, which would shut the player in for good. */
  #mendDoors(): void {
    const { zones } = this.world;
    for (const [name, given] of this.#givenDoors) {
      const home = this.homes.get(name);
      const leadsOut = home?.door && zones.has(home.door.to);
      if (!home || leadsOut || !zones.has(given.to)) continue;
      home.door = given;
      this.#rewire();
    }
  }

  #rewire(): void {
    for (const exit of this.exits) wire(exit, this.homes);
  }
}

/** Whether an entity of a floor needs more than the removal of its zone to be gone. */
function wouldOutlast({ id, zone, look, outlivesZones }: Entity, floor: FloorRecord): boolean {
  const isDrawnThere = id.startsWith(`${floor.id}#`);
  // It would have no file to load from again.
  if (zone.id !== floor.id) return isDrawnThere;
  // It would be back where it was drawn, or stand in a space that is gone.
  const isDrawnElsewhere = look.layer !== undefined && !isDrawnThere;
  return isDrawnElsewhere || outlivesZones;
}

function serialOf({ id }: FloorRecord): number {
  return Number(id.split('/').at(-1));
}

function positionOf(floor: FloorRecord, home: HomeRecord): FloorPosition {
  const index = home.floors.indexOf(floor);
  return { home, index, hasFloorAbove: index < home.floors.length - 1 };
}
