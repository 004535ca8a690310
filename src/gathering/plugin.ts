import { Emitter } from '../base/emitter.ts';
import { usageError } from '../base/errors.ts';
import type { Entity, IsUndone, Job, Json, Point, PrefabTable, World, Zone } from '../core.ts';
import type { Amounts } from './amounts.ts';
import type {
  EntityOrId,
  GathererStatus,
  Gathering,
  GatheringEvents,
  GatheringOptions,
} from './api.ts';
import { Animations } from './bridge/animations.ts';
import { removeErased } from './bridge/homeless.ts';
import { lastStateOf, showLastState } from './bridge/last-state.ts';
import { refit, withPresentIds, zonesUnder } from './bridge/refit.ts';
import { rulesInCode, rulesInFile } from './config.ts';
import { follow } from './follow.ts';
import { configure, give, idOf, orderTo } from './orders.ts';
import { readSaved, restore, type Saved, save } from './simulation/saving.ts';
import type { Notice } from './simulation/state.ts';
import { undo } from './simulation/undo.ts';
import { SimulationRunner } from './simulation-runner.ts';
import { statusOf } from './status.ts';
import { spend, stockOf } from './stock.ts';

type ReadJson = Parameters<NonNullable<Gathering['prefabs']>>[0];

export class GatheringPlugin implements Gathering {
  readonly name = 'gathering';
  readonly #options: GatheringOptions;
  readonly #events = new Emitter<{ [Name in keyof GatheringEvents]: [GatheringEvents[Name]] }>(
    (error) => this.#runner.world.report(error),
  );
  #kinds: readonly string[] = [];
  #current: SimulationRunner | undefined;
  /** From `restore` until the world has announced it. */
  #incoming: { readonly saved: Saved | undefined } | undefined;

  constructor(options: GatheringOptions) {
    this.#options = options;
  }

  get world(): World {
    return this.#runner.world;
  }

  get progress(): number {
    return this.#runner.progress;
  }

  stock(base?: EntityOrId): Amounts {
    return stockOf(this.#runner, base && idOf(base));
  }

  spend(cost: Amounts, base?: EntityOrId): boolean {
    return spend(this.#runner, cost, base && idOf(base));
  }

  gatherer(which: EntityOrId): GathererStatus | undefined {
    const { gatherers, timeMs } = this.#runner.state;
    const gatherer = gatherers.get(idOf(which));
    return gatherer && statusOf(gatherer, timeMs);
  }

  *gatherers(): Iterable<GathererStatus> {
    const { gatherers, timeMs } = this.#runner.state;
    for (const gatherer of gatherers.values()) yield statusOf(gatherer, timeMs);
  }

  order(gatherer: EntityOrId, to: EntityOrId | Point): void {
    give(this.#runner, gatherer, orderTo(this.#runner, to));
  }

  stop(gatherer: EntityOrId): void {
    give(this.#runner, gatherer, { to: 'stop' });
  }

  resume(gatherer: EntityOrId): void {
    give(this.#runner, gatherer, undefined);
  }

  readonly configure: Gathering['configure'] = (gatherer, settings) =>
    configure(this.#runner, gatherer, settings);

  advance(ms: number): void {
    if (!Number.isFinite(ms) || ms < 0) throw usageError(`advance() takes milliseconds, not ${ms}`);
    this.#runner.advance(ms);
    this.#runner.runSoon();
  }

  readonly on: Gathering['on'] = (name, listener) => this.#events.on(name, listener as never);

  async prefabs(readJson: ReadJson): Promise<PrefabTable> {
    const { config = {} } = this.#options;
    const isFile = typeof config === 'string' || config instanceof URL;
    const { kinds, prefabs } = isFile ? rulesInFile(await readJson(config)) : rulesInCode(config);
    this.#kinds = kinds;
    return prefabs;
  }

  start(world: World): void {
    if (this.#current)
      throw usageError('a gathering() serves one world; make another for this one');
    this.#begin(world, new Animations(world, this.#options.atlas));
    follow(world, () => this.#runner);
    // Only now have other plugins added their zones again.
    world.on('restored', () => this.#begin(world, this.#runner.animations));
    world.on('opened', () => {
      this.#runner.isOpening = false;
      this.#runner.runSoon();
    });
  }

  *prepare(zone: Zone): Job {
    this.#runner.reader.noteLoad(zone);
    removeErased(zone, this.#runner);
    yield* this.#runner.animations.ready();
  }

  spawn(entity: Entity, saved: Json | undefined): void {
    // It has come only for its last hooks, and must not be put on the ground again.
    if (entity.state === 'destroyed') {
      showLastState(entity, saved);
      return;
    }
    const { animations, links } = this.#runner;
    animations.add(entity);
    links.add(entity, false);
    links.sync(entity.id);
  }

  readonly capture = lastStateOf;

  despawn(entity: Entity): void {
    this.#runner.links.sync(entity.id);
    this.#runner.animations.delete(entity);
  }

  update(ms: number): void {
    this.#runner.update(ms);
  }

  save(): unknown {
    // An earlier plugin hears of a restore first, and may save.
    if (this.#incoming) return this.#incoming.saved;
    const { links, state, world } = this.#runner;
    links.readAll();
    return save(state, zonesUnder(state, world));
  }

  restore(saved: Json | undefined): void {
    this.#incoming = { saved: saved === undefined ? undefined : readSaved(saved) };
  }

  replay(saved: Json, isUndone: IsUndone): unknown {
    return undo(readSaved(saved), isUndone);
  }

  #begin(world: World, animations: Animations): void {
    const saved = this.#incoming?.saved && withPresentIds(this.#incoming.saved, world);
    const tell = ({ name, event }: Notice) => this.#events.emit(name, event as never);
    const runner = new SimulationRunner(world, this.#kinds, animations, tell);
    runner.isOpening = this.#current?.isOpening ?? true;
    this.#current?.stop();
    this.#current = runner;
    this.#incoming = undefined;
    if (!saved) return;
    restore(saved, runner.state);
    refit(saved, runner);
    for (const thing of runner.state.land.things.values()) runner.sweeper.count(thing);
    runner.runSoon();
  }

  get #runner(): SimulationRunner {
    if (this.#current) return this.#current;
    throw usageError('pass gathering() to openWorld({ plugins }) before using it');
  }
}
