import { copyData, sameData } from '../../base/plain-data.ts';
import type { Entity } from '../../core.ts';
import { Gatherer, type GathererData, type Settings } from '../components.ts';
import type { Recruit } from '../simulation/records.ts';
import type { Spot } from '../simulation/thing.ts';
import type { Walker } from '../simulation/walker.ts';
import type { Context, Link } from './context.ts';
import { recruitOf, SETTINGS, settingsOf } from './describe.ts';
import { ShownAmounts } from './shown-amounts.ts';

/** How far ahead to look for the way that a gatherer faces. */
const GLANCE_MS = 50;

export class GathererLink implements Link {
  readonly entity: Entity;
  readonly #context: Context;
  readonly #data: GathererData;
  readonly #recruit: Recruit;
  readonly #cargo: ShownAmounts<'cargo'>;
  #settings: Settings;
  /** Where the entity was last seen or put. */
  #at: Spot;
  /** How far across the game moved it, and when. */
  #steer = { across: 0, timeMs: -Infinity };
  #touching: readonly string[] | undefined;

  constructor(entity: Entity, isNew: boolean, context: Context) {
    const { walkers, inbox } = context.state;
    const recruit = recruitOf(entity, context.kinds);
    const walker = isNew ? undefined : walkers.get(entity.id);
    this.entity = entity;
    this.#context = context;
    this.#data = entity.get(Gatherer);
    this.#recruit = recruit;
    this.#cargo = new ShownAmounts(entity, this.#data, 'cargo', (walker ?? recruit).cargo);
    this.#settings = this.#show((walker ?? recruit).settings);
    this.#at = { space: entity.zone.space, x: entity.x, y: entity.y };
    if (walker) this.#followAuthor(walker);
    else if (isNew || !inbox.concerns(entity.id)) context.send({ kind: 'hire', ...recruit });
  }

  get isSteered(): boolean {
    return this.#settings.steered;
  }

  read(): void {
    const { id, x, y, zone } = this.entity;
    const { space } = zone;
    if (changesBetween(this.#settings, this.#data)) {
      const before = this.#settings;
      this.#settings = this.#show(settingsOf(this.entity, before));
      this.#touching = undefined;
      const settings = changesBetween(before, this.#settings);
      if (settings) this.#context.send({ kind: 'configure', id, settings });
    }
    if (x !== this.#at.x || y !== this.#at.y || space !== this.#at.space) {
      const { anchor } = this.#recruit;
      this.#steer = { across: x - this.#at.x, timeMs: this.#context.state.nowMs };
      this.#at = { space, x, y };
      this.#context.send({ kind: 'move', id, space, x: x - anchor.x, y: y - anchor.y });
    }
    const by = this.#cargo.takeChange();
    if (by) this.#context.send({ kind: 'adjust', id, by });
  }

  /** For one that is steered: the ids of the nodes and bases that it touches now. */
  touch(things: string[]): void {
    if (sameData(things, this.#touching)) return;
    this.#touching = things;
    for (const id of things) {
      const thing = this.#context.state.land.things.get(id);
      // It has to outlast its zone, since the gatherer goes on touching it.
      if (thing) thing.isChanged = true;
    }
    this.#context.send({ kind: 'touch', id: this.entity.id, things });
  }

  write(): void {
    const { entity } = this;
    const { walkers, inbox, nowMs } = this.#context.state;
    const walker = walkers.get(entity.id);
    if (!walker || inbox.concerns(entity.id)) return;
    if (walker.settings !== this.#settings) this.#settings = this.#show(walker.settings);
    this.#cargo.show(walker.cargo);
    Object.assign(this.#data, { state: walker.state, reason: walker.reason });
    if (!this.isSteered) {
      const { x, y } = walker.anchorAt(nowMs);
      if (x !== entity.x || y !== entity.y) entity.moveTo(x, y);
      this.#at = { space: this.#at.space, x, y };
    }
    this.#pose(walker, nowMs);
  }

  #pose(walker: Walker, nowMs: number): void {
    const { looks } = this.#context;
    const feet = walker.feetAt(nowMs);
    const node = walker.targets.find(({ role }) => role === 'node');
    if (this.isSteered && nowMs - this.#steer.timeMs <= 2 * GLANCE_MS) {
      looks.showGatherer(this.entity, 'walk', this.#steer.across);
    } else if (walker.leg) {
      looks.showGatherer(this.entity, 'walk', walker.feetAt(nowMs + GLANCE_MS).x - feet.x);
    } else if (walker.state === 'harvesting') {
      looks.showGatherer(this.entity, 'work', (node?.spot ?? feet).x - feet.x);
    } else {
      looks.showGatherer(this.entity, 'idle', 0);
    }
  }

  /** A number that has changed in the config or the map since a save was made counts from now. */
  #followAuthor(walker: Walker): void {
    const settings = changesBetween(walker.recruit.settings, this.#recruit.settings);
    if (!settings) return;
    walker.recruit = { ...walker.recruit, settings: this.#recruit.settings };
    this.#context.send({ kind: 'configure', id: walker.id, settings });
  }

  #show(settings: Settings): Settings {
    Object.assign(this.#data, copyData(settings));
    return settings;
  }
}

function changesBetween(before: Settings, after: Settings): Partial<Settings> | undefined {
  let changes: Partial<Settings> | undefined;
  for (const name of SETTINGS) {
    if (!sameData(before[name], after[name])) changes = { ...changes, [name]: after[name] };
  }
  return changes;
}
