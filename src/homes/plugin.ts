import { usageError } from '../base/errors.ts';
import type { Entity, Job, Json, World, Zone } from '../core.ts';
import type { Home, HomeOptions, Homes, HomesOptions } from './api.ts';
import { Architect, type Platform } from './architect.ts';
import { Estate } from './estate.ts';
import { NamedHome } from './home.ts';
import { type HomeRecord, readDoor, readHomes } from './records.ts';
import { wire } from './wiring.ts';

/** Every floor is in memory while an observer is in the home. */
const MOST_FLOORS = 1000;

export class HomesPlugin implements Homes {
  readonly name = 'homes';
  readonly #options: HomesOptions;
  readonly #platform: Platform;
  readonly #handles = new Map<string, Home>();
  #current: Estate | undefined;

  constructor(options: HomesOptions, platform: Platform) {
    this.#options = options;
    this.#platform = platform;
  }

  async create(name: string, options: HomeOptions = {}): Promise<Home> {
    const estate = this.#estate;
    if (typeof name !== 'string' || name === '') throw usageError('a home needs a name');
    await estate.inTurn(async () => {
      while (!estate.homes.has(name)) {
        const { seed } = estate.world;
        const home = await design(name, options, estate, seed);
        // A restore may have brought it meanwhile, or a game with another seed.
        if (!estate.homes.has(name) && Object.is(estate.world.seed, seed)) estate.add(home);
      }
    });
    return this.#handleOf(name);
  }

  get(name: string): Home | undefined {
    return this.#estate.homes.has(name) ? this.#handleOf(name) : undefined;
  }

  start(world: World): void {
    if (this.#current) throw usageError('a homes() serves one world; make another for this one');
    this.#current = new Estate(world, new Architect(this.#options, this.#platform));
  }

  *prepare(zone: Zone): Job {
    this.#estate.noteLoad(zone);
    yield;
  }

  spawn(entity: Entity): void {
    if (entity.type !== 'Exit') return;
    this.#estate.exits.add(entity);
    wire(entity, this.#estate.homes);
  }

  despawn(entity: Entity): void {
    this.#estate.exits.delete(entity);
  }

  save(): HomeRecord[] {
    return [...this.#estate.homes.values()];
  }

  restore(saved: Json | undefined): void {
    this.#estate.restore(readHomes(saved));
  }

  dispose(): void {
    this.#current?.architect.dispose();
  }

  get #estate(): Estate {
    if (this.#current) return this.#current;
    throw usageError('pass homes() to openWorld({ plugins }) before using it');
  }

  #handleOf(name: string): Home {
    const home = this.#handles.get(name) ?? new NamedHome(name, this.#estate);
    this.#handles.set(name, home);
    return home;
  }
}

async function design(
  name: string,
  options: HomeOptions,
  estate: Estate,
  seed: number,
): Promise<HomeRecord> {
  const { plan, door, floors: asked = 1 } = options;
  const types = Array.isArray(asked) ? asked : undefined;
  const floors = types?.length ?? (asked as number);
  if (!Number.isInteger(floors) || floors < 1 || floors > MOST_FLOORS) {
    throw usageError(`a home starts with 1 to ${MOST_FLOORS} floors, not ${floors}`);
  }
  const home: HomeRecord = { name, door: readDoor(door), built: 0, floors: [] };
  for (let index = 0; index < floors; index++) {
    const hasFloorAbove = index < floors - 1;
    const type = types?.[index];
    const commission = { home, index, hasFloorAbove, type, plan: index === 0 ? plan : undefined };
    home.floors.push(await estate.architect.design(commission, seed));
    home.built++;
  }
  return home;
}
