import type { Point } from '../../base/geometry.ts';
import { type Amounts, totalOf } from '../amounts.ts';
import type { GathererState, IdleReason } from '../components.ts';
import { type Leg, pointOn } from '../paths/leg.ts';
import { changesBetween, type Settings } from '../settings.ts';
import type { Scheduled } from './agenda.ts';
import type { GathererSpec, Order } from './records.ts';
import type { Site } from './site.ts';
import type { Thing } from './thing.ts';

/** A gatherer in the simulation, whether or not its entity is in memory. */
export class SimulatedGatherer implements Scheduled {
  /** As it started, with the settings that its entity was last born with. */
  spec: GathererSpec;
  readonly id: string;
  /** These two are replaced, never changed. */
  settings: Settings;
  cargo: Amounts;
  /** How much more it can carry. */
  room = 0;
  space: string;
  /** Where its feet are, unless it is on a leg. */
  at: Point;
  leg: Leg | undefined;
  state: GathererState = 'idle';
  reason: IdleReason | null = 'starting';
  order: Order | undefined;
  /** The one that it is making for or working at, or if it is steered all that it touches. */
  targets: readonly Thing[] = [];
  /** The id of its base. */
  baseId: string | undefined;
  site: Site | undefined;
  /** When it may harvest again. */
  readyMs = 0;
  dueMs = Infinity;
  isStarting = true;
  slot = -1;

  constructor(spec: GathererSpec) {
    this.spec = spec;
    this.id = spec.id;
    this.settings = spec.settings;
    this.cargo = spec.cargo;
    this.space = spec.space;
    this.at = { x: spec.x, y: spec.y };
    this.carry(spec.cargo);
  }

  /** Its room follows its capacity. */
  setSettings(settings: Settings): void {
    this.settings = settings;
    this.carry(this.cargo);
  }

  carry(cargo: Amounts): void {
    const room = Math.max(0, this.settings.capacity - totalOf(cargo));
    for (const thing of this.targets) thing.claim(room - this.room);
    this.cargo = cargo;
    this.room = room;
  }

  /** The settings that the game has changed. */
  get upgrades(): Partial<Settings> | undefined {
    return changesBetween(this.spec.settings, this.settings);
  }

  /** For one that is idle: whether a node is all that it lacks. */
  get wantsWork(): boolean {
    const { reason, order, room, settings } = this;
    const isUnladen = room === settings.capacity && !order && !settings.steered;
    return isUnladen && (reason === 'no-work' || reason === 'no-route');
  }

  /** How much a node has of the kinds that it takes. */
  yieldOf(node: Thing): number {
    return node.role === 'node' ? totalOf(node.holds, this.settings.takes) : 0;
  }

  feetAt(timeMs: number): Point {
    return this.leg ? pointOn(this.leg, timeMs) : this.at;
  }

  anchorAt(timeMs: number): Point {
    const { x, y } = this.feetAt(timeMs);
    return { x: x + this.spec.anchor.x, y: y + this.spec.anchor.y };
  }

  halt(timeMs: number): void {
    const { x, y } = this.feetAt(timeMs);
    this.at = { x, y };
    this.leg = undefined;
  }

  aimAt(targets: readonly Thing[]): void {
    for (const thing of this.targets) {
      thing.crew.delete(this);
      thing.claim(-this.room);
    }
    this.targets = targets;
    for (const thing of targets) {
      thing.crew.add(this);
      thing.claim(this.room);
    }
  }
}
