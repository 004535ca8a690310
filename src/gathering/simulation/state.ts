import type { GatheringEvents } from '../api.ts';
import type { GathererState, IdleReason, Settings } from '../components.ts';
import { isBarred } from '../paths/leg.ts';
import { Pathfinder } from '../paths/pathfinder.ts';
import { Agenda } from './agenda.ts';
import { Inbox } from './inbox.ts';
import { Land, type Surroundings } from './land.ts';
import { SetsByKey } from './sets-by-key.ts';
import type { Site } from './site.ts';
import type { Thing } from './thing.ts';
import type { Walker } from './walker.ts';

export type Notice = {
  [Name in keyof GatheringEvents]: { readonly name: Name; readonly event: GatheringEvents[Name] };
}[keyof GatheringEvents];

/** Everything that the simulation's rules work on, and the ways in which they stir a gatherer. */
export class State {
  /** The time of the event or input in hand, or of the last one. */
  timeMs = 0;
  /** The time that it has to come to. */
  nowMs = 0;
  readonly walkers = new Map<string, Walker>();
  /** By the zone that they were drawn in. */
  readonly walkersByZone = new SetsByKey<Walker>();
  readonly agenda = new Agenda<Walker | Thing>();
  readonly inbox = new Inbox();
  readonly pathfinder = new Pathfinder();
  readonly land: Land;
  /** Told after the step, when all is consistent. */
  readonly notices: Notice[] = [];
  readonly #settings = new Map<string, Settings>();

  constructor(surroundings: Surroundings) {
    this.land = new Land(surroundings);
  }

  /** Gatherers that work alike share one object, which then stays in the processor's cache. */
  #shared(settings: Settings): Settings {
    const key = JSON.stringify(settings);
    if (!this.#settings.has(key)) this.#settings.set(key, settings);
    return this.#settings.get(key) as Settings;
  }

  enlist(walker: Walker, dueMs: number): void {
    const { drawnIn, settings } = walker.recruit;
    walker.settings = this.#shared(walker.settings);
    walker.recruit = { ...walker.recruit, settings: this.#shared(settings) };
    this.walkers.set(walker.id, walker);
    if (drawnIn !== undefined) this.walkersByZone.add(drawnIn, walker);
    if (dueMs === Infinity) walker.site?.idle.add(walker);
    this.agenda.set(walker, dueMs);
  }

  dismiss(walker: Walker): void {
    const { drawnIn } = walker.recruit;
    this.interrupt(walker);
    walker.aimAt([]);
    this.land.assign(walker, undefined);
    this.agenda.set(walker, Infinity);
    this.walkers.delete(walker.id);
    if (drawnIn !== undefined) this.walkersByZone.delete(drawnIn, walker);
  }

  /** Sets what a gatherer does, and until when. */
  begin(walker: Walker, state: GathererState, dueMs: number, reason: IdleReason | null = null) {
    if (walker.dueMs !== dueMs) this.agenda.set(walker, dueMs);
    if (walker.state === state && walker.reason === reason) return;
    walker.state = state;
    walker.reason = reason;
    const event = { timeMs: this.timeMs, gatherer: walker.id, state, reason };
    this.notices.push({ name: 'stateChanged', event });
  }

  idle(walker: Walker, reason: IdleReason): void {
    this.begin(walker, 'idle', Infinity, reason);
    walker.site?.idle.add(walker);
  }

  /** Has a gatherer that is idle, or steered, look around again. */
  wake(walker: Walker): void {
    if (walker.settings.steered || walker.dueMs === Infinity) this.#callOn(walker);
  }

  /** Has a gatherer drop what it is doing, and decide anew. */
  interrupt(walker: Walker): void {
    const [target] = walker.targets;
    walker.halt(this.timeMs);
    if (!walker.settings.steered) walker.aimAt([]);
    this.#callOn(walker);
    // What it had claimed is free for others.
    if (target?.role === 'node') this.offer(target);
  }

  /** Tells those who could use it that a node has something to spare. */
  offer(node: Thing): void {
    let { spare } = node;
    const { spot, sites } = node;
    if (spare <= 0 || !spot || sites.every(({ idle }) => idle.all.length === 0)) return;
    const distance = ({ at }: Walker) => (at.x - spot.x) ** 2 + (at.y - spot.y) ** 2;
    const takers = sites.flatMap((site) => site.takersOf(node));
    takers.sort((a, b) => distance(a) - distance(b) || (a.id < b.id ? -1 : 1));
    for (const walker of takers) {
      if (spare > 0) this.wake(walker);
      spare -= walker.room;
    }
  }

  #callOn(walker: Walker): void {
    if (walker.dueMs === Infinity) walker.site?.idle.delete(walker);
    if (walker.dueMs !== this.timeMs) this.agenda.set(walker, this.timeMs);
  }

  /** Follows up on changes to a site's ground. */
  review({ ground, crew, idle, spec }: Site): void {
    const { hasOpened, hasClosed } = ground.takeChanges();
    if (!hasOpened && !hasClosed) return;
    for (const walker of idle.all.filter(({ reason }) => reason === 'no-route')) this.wake(walker);
    for (const walker of hasClosed ? crew : []) {
      const { leg } = walker;
      if (leg && isBarred(ground, spec.lattice, leg, this.timeMs)) this.interrupt(walker);
    }
  }
}
