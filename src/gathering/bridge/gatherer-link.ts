import { copyData } from '../../base/plain-data.ts';
import type { Entity } from '../../core.ts';
import { Gatherer, type GathererData } from '../components.ts';
import { changesBetween, type Settings } from '../settings.ts';
import type { GathererSpec } from '../simulation/records.ts';
import type { SimulatedGatherer } from '../simulation/simulated-gatherer.ts';
import type { Spot } from '../simulation/thing.ts';
import type { Context, Link } from './context.ts';
import { gathererSpecOf, settingsOf } from './describe.ts';
import { ShownAmounts } from './shown-amounts.ts';

/** How far ahead to look for the way that a gatherer faces. */
const GLANCE_MS = 50;

export class GathererLink implements Link {
  readonly entity: Entity;
  readonly #context: Context;
  readonly #data: GathererData;
  readonly #spec: GathererSpec;
  readonly #cargo: ShownAmounts<'cargo'>;
  #settings: Settings;
  /** Where the entity was last seen or put. */
  #at: Spot;
  /** How far across the game moved it, and when. */
  #steer = { across: 0, timeMs: -Infinity };
  /** Not their ids, since one may be destroyed and spawned again between two looks. */
  #touching: readonly Entity[] | undefined;

  constructor(entity: Entity, isNew: boolean, context: Context) {
    const { gatherers, inbox } = context.state;
    const spec = gathererSpecOf(entity, context.kinds);
    const gatherer = isNew ? undefined : gatherers.get(entity.id);
    this.entity = entity;
    this.#context = context;
    this.#data = entity.get(Gatherer);
    this.#spec = spec;
    this.#cargo = new ShownAmounts(entity, this.#data, 'cargo', (gatherer ?? spec).cargo);
    this.#settings = this.#show((gatherer ?? spec).settings);
    this.#at = { space: entity.zone.space, x: entity.x, y: entity.y };
    if (gatherer && this.#isDrawnElsewhere(gatherer)) this.#startAgain();
    else if (gatherer) this.#followAuthor(gatherer);
    else if (isNew || !inbox.concerns(entity.id)) context.send({ kind: 'start', ...spec });
  }

  get isSteered(): boolean {
    return this.#settings.steered;
  }

  /** Whether the game has moved its entity since that was last read. */
  get hasMoved(): boolean {
    const { x, y, zone } = this.entity;
    return x !== this.#at.x || y !== this.#at.y || zone.space !== this.#at.space;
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
    if (this.hasMoved) {
      const { anchor } = this.#spec;
      this.#steer = { across: x - this.#at.x, timeMs: this.#context.state.nowMs };
      this.#at = { space, x, y };
      this.#context.send({ kind: 'move', id, space, x: x - anchor.x, y: y - anchor.y });
    }
    const by = this.#cargo.takeChange();
    if (by) this.#context.send({ kind: 'adjust', id, by });
  }

  /** For one that is steered: the nodes and bases that it touches now. */
  touch(entities: readonly Entity[]): void {
    const before = this.#touching;
    if (before?.length === entities.length && entities.every((it) => before.includes(it))) return;
    this.#touching = entities;
    const things = entities.map(({ id }) => id).sort();
    for (const id of things) {
      const thing = this.#context.state.land.things.get(id);
      // It has to outlast its zone, since the gatherer goes on touching it.
      if (thing) thing.isChanged = true;
    }
    this.#context.send({ kind: 'touch', id: this.entity.id, things });
  }

  write(): void {
    const { entity } = this;
    const { gatherers, inbox, nowMs } = this.#context.state;
    const gatherer = gatherers.get(entity.id);
    if (!gatherer || inbox.concerns(entity.id)) return;
    if (gatherer.settings !== this.#settings) this.#settings = this.#show(gatherer.settings);
    this.#cargo.show(gatherer.cargo);
    Object.assign(this.#data, { state: gatherer.state, reason: gatherer.reason });
    if (!this.isSteered) {
      const { x, y } = gatherer.anchorAt(nowMs);
      if (x !== entity.x || y !== entity.y) entity.moveTo(x, y);
      this.#at = { space: this.#at.space, x, y };
    }
    this.#pose(gatherer, nowMs);
  }

  #pose(gatherer: SimulatedGatherer, nowMs: number): void {
    const { animations } = this.#context;
    const feet = gatherer.feetAt(nowMs);
    const node = gatherer.targets.find(({ role }) => role === 'node');
    if (this.isSteered && nowMs - this.#steer.timeMs <= 2 * GLANCE_MS) {
      animations.showGatherer(this.entity, 'walk', this.#steer.across);
    } else if (gatherer.leg) {
      animations.showGatherer(this.entity, 'walk', gatherer.feetAt(nowMs + GLANCE_MS).x - feet.x);
    } else if (gatherer.state === 'harvesting') {
      animations.showGatherer(this.entity, 'work', (node?.spot ?? feet).x - feet.x);
    } else {
      animations.showGatherer(this.entity, 'idle', 0);
    }
  }

  /** An LDtk entity keeps its id when the author moves it to another level. */
  #isDrawnElsewhere({ spec: before }: SimulatedGatherer): boolean {
    // Until its zone has loaded, one that outlives zones is only taken to be drawn there.
    const drawnIn = this.entity.zone.content && this.#spec.drawnIn;
    return drawnIn !== undefined && before.drawnIn !== undefined && drawnIn !== before.drawnIn;
  }

  #startAgain(): void {
    this.#context.send({ kind: 'remove', id: this.entity.id, mayReturn: true });
    this.#context.send({ kind: 'start', ...this.#spec });
  }

  /** What has changed in the config or the map since a save was made counts from now. */
  #followAuthor(gatherer: SimulatedGatherer): void {
    const { type, name, settings } = this.#spec;
    gatherer.spec = { ...gatherer.spec, type, name };
    if (changesBetween(gatherer.spec.settings, settings))
      this.#context.send({ kind: 'retune', id: gatherer.id, settings });
  }

  #show(settings: Settings): Settings {
    Object.assign(this.#data, copyData(settings));
    this.entity.isDriven = !settings.steered;
    return settings;
  }
}
