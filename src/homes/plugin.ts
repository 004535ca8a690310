import { usageError } from '../base/errors.ts';
import type { Entity, Job, Json, World, Zone } from '../core.ts';
import type { Home, HomeOptions, Homes, HomesOptions } from './api.ts';
import { FloorDesigner, type HomesPlatform } from './floor-designer.ts';
import { NamedHome } from './home.ts';
import { HomeRegistry } from './home-registry.ts';
import { type HomeRecord, readDoor, readHomes } from './records.ts';
import { wire } from './wiring.ts';

/** Every floor is in memory while an observer is in the home. */
const MOST_FLOORS = 1000;

export class HomesPlugin implements Homes {
  readonly name = 'homes';
  readonly #options: HomesOptions;
  readonly #platform: HomesPlatform;
  readonly #handles = new Map<string, Home>();
  #current: HomeRegistry | undefined;

  constructor(options: HomesOptions, platform: HomesPlatform) {
    this.#options = options;
    this.#platform = platform;
  }

  async create(name: string, options: HomeOptions = {}): Promise<Home> {
    const registry = this.#registry;
    if (typeof name !== 'string' || name === '') throw usageError('a home needs a name');
    const door = readDoor(options.door);
    await registry.inTurn(async () => {
      while (!registry.homes.has(name)) {
        const { seed } = registry.world;
        const home = await design(name, { ...options, door }, registry.designer, seed);
        // A restore may have brought it meanwhile, or a game with another seed.
        if (!registry.homes.has(name) && Object.is(registry.world.seed, seed)) registry.add(home);
      }
    });
    if (door) registry.offerDoor(name, door);
    return this.#handleOf(name);
  }

  get(name: string): Home | undefined {
    return this.#registry.homes.has(name) ? this.#handleOf(name) : undefined;
  }

  start(world: World): void {
    if (this.#current) throw usageError('a homes() serves one world; make another for this one');
    const report = (error: unknown) => world.report(error);
    const designer = new FloorDesigner(this.#options, this.#platform, report);
    this.#current = new HomeRegistry(world, designer);
  }

  *prepare(zone: Zone): Job {
    this.#registry.noteLoad(zone);
    yield;
  }

  spawn(entity: Entity): void {
    if (entity.type !== 'Exit') return;
    this.#registry.exits.add(entity);
    wire(entity, this.#registry.homes);
  }

  despawn(entity: Entity): void {
    this.#registry.exits.delete(entity);
  }

  save(): HomeRecord[] {
    return [...this.#registry.homes.values()];
  }

  restore(saved: Json | undefined): void {
    this.#registry.restore(readHomes(saved));
  }

  dispose(): void {
    this.#current?.designer.dispose();
  }

  get #registry(): HomeRegistry {
    if (this.#current) return this.#current;
    throw usageError('pass homes() to openWorld({ plugins }) before using it');
  }

  #handleOf(name: string): Home {
    const home = this.#handles.get(name) ?? new NamedHome(name, this.#registry);
    this.#handles.set(name, home);
    return home;
  }
}

async function design(name: string, options: HomeOptions, designer: FloorDesigner, seed: number) {
  const { plan, door, floors: asked = 1 } = options;
  const types = Array.isArray(asked) ? asked : undefined;
  const floors = types?.length ?? (asked as number);
  if (!Number.isInteger(floors) || floors < 1 || floors > MOST_FLOORS) {
    throw usageError(`a home starts with 1 to ${MOST_FLOORS} floors, not ${floors}`);
  }
  const home: HomeRecord = { name, door, built: 0, floors: [] };
  for (let index = 0; index < floors; index++) {
    const hasFloorAbove = index < floors - 1;
    const type = types?.[index];
    const request = { home, index, hasFloorAbove, type, plan: index === 0 ? plan : undefined };
    home.floors.push(await designer.design(request, seed));
    home.built++;
  }
  return home;
}
