import { Emitter } from '../base/emitter.ts';
import { usageError } from '../base/errors.ts';
import type { Entity, Job, Json, Point, PrefabTable, World, Zone } from '../core.ts';
import type { Amounts } from './amounts.ts';
import type {
  EntityOrId,
  GathererStatus,
  Gathering,
  GatheringEvents,
  GatheringOptions,
} from './api.ts';
import { Looks } from './bridge/looks.ts';
import { dismissTheErased, refit, zonesUnder } from './bridge/refit.ts';
import { readRules } from './config.ts';
import { Economy } from './economy.ts';
import { follow } from './follow.ts';
import { give, idOf, orderTo, statusOf } from './orders.ts';
import { readSaved, restore, type Saved, save } from './simulation/saving.ts';
import type { Notice } from './simulation/state.ts';
import { spend, stockOf } from './stock.ts';

type ReadJson = Parameters<NonNullable<Gathering['prefabs']>>[0];

export class GatheringPlugin implements Gathering {
  readonly name = 'gathering';
  readonly #options: GatheringOptions;
  readonly #events = new Emitter<{ [Name in keyof GatheringEvents]: [GatheringEvents[Name]] }>(
    (error) => this.#economy.world.report(error),
  );
  #kinds: readonly string[] = [];
  #current: Economy | undefined;
  #incoming: Saved | undefined;
  #isOpening = true;

  constructor(options: GatheringOptions) {
    this.#options = options;
  }

  get progress(): number {
    return this.#economy.progress;
  }

  stock(base?: EntityOrId): Amounts {
    return stockOf(this.#economy, base && idOf(base));
  }

  spend(cost: Amounts, base?: EntityOrId): boolean {
    return spend(this.#economy, cost, base && idOf(base));
  }

  gatherer(gatherer: EntityOrId): GathererStatus | undefined {
    const { walkers, timeMs } = this.#economy.state;
    const walker = walkers.get(idOf(gatherer));
    return walker && statusOf(walker, timeMs);
  }

  *gatherers(): Iterable<GathererStatus> {
    const { walkers, timeMs } = this.#economy.state;
    for (const walker of walkers.values()) yield statusOf(walker, timeMs);
  }

  order(gatherer: EntityOrId, to: EntityOrId | Point): void {
    give(this.#economy, gatherer, orderTo(this.#economy, to));
  }

  stop(gatherer: EntityOrId): void {
    give(this.#economy, gatherer, { to: 'stop' });
  }

  resume(gatherer: EntityOrId): void {
    give(this.#economy, gatherer, undefined);
  }

  advance(ms: number): void {
    if (!Number.isFinite(ms) || ms < 0) throw usageError(`advance() takes milliseconds, not ${ms}`);
    this.#economy.advance(ms);
    this.#economy.wake();
  }

  readonly on: Gathering['on'] = (name, listener) => this.#events.on(name, listener as never);

  async prefabs(readJson: ReadJson): Promise<PrefabTable> {
    const { config = {} } = this.#options;
    const isFile = typeof config === 'string' || config instanceof URL;
    const { data, url } = isFile ? await readJson(config) : { data: config, url: 'gathering()' };
    const { kinds, prefabs } = readRules(data, url);
    this.#kinds = kinds;
    return prefabs;
  }

  start(world: World): void {
    if (this.#current)
      throw usageError('a gathering() serves one world; make another for this one');
    this.#begin(world, new Looks(world, this.#options.atlas));
    follow(world, () => this.#economy);
    // Only now have other plugins added their zones again.
    world.on('restored', () => this.#begin(world, this.#economy.looks));
    world.on('opened', () => {
      this.#isOpening = this.#economy.isOpening = false;
      this.#economy.wake();
    });
  }

  *prepare(zone: Zone): Job {
    this.#economy.reader.noteLoad(zone);
    dismissTheErased(zone, this.#economy);
    yield* this.#economy.looks.ready();
  }

  spawn(entity: Entity): void {
    const { looks, links } = this.#economy;
    looks.add(entity);
    links.add(entity, false);
    links.sync(entity.id);
  }

  despawn(entity: Entity): void {
    this.#economy.links.sync(entity.id);
    this.#economy.looks.delete(entity);
  }

  update(ms: number): void {
    this.#economy.update(ms);
  }

  save(): unknown {
    const { links, state, world } = this.#economy;
    links.readAll();
    return save(state, zonesUnder(state, world));
  }

  restore(saved: Json | undefined): void {
    this.#incoming = saved === undefined ? undefined : readSaved(saved);
  }

  #begin(world: World, looks: Looks): void {
    const saved = this.#incoming;
    const tell = ({ name, event }: Notice) => this.#events.emit(name, event as never);
    this.#current?.stop();
    this.#current = new Economy(world, this.#kinds, looks, tell);
    this.#current.isOpening = this.#isOpening;
    this.#incoming = undefined;
    if (!saved) return;
    restore(saved, this.#current.state);
    refit(saved, this.#current);
    this.#current.wake();
  }

  get #economy(): Economy {
    if (this.#current) return this.#current;
    throw usageError('pass gathering() to openWorld({ plugins }) before using it');
  }
}
