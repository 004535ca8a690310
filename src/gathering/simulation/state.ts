import { totalOf } from '../amounts.ts';
import type { GatheringEvents } from '../api.ts';
import type { GathererState, IdleReason } from '../components.ts';
import { isBarred } from '../paths/leg.ts';
import { Pathfinder } from '../paths/pathfinder.ts';
import { Agenda } from './agenda.ts';
import { Inbox } from './inbox.ts';
import { Land, type Surroundings } from './land.ts';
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
  readonly agenda = new Agenda<Walker | Thing>();
  readonly inbox = new Inbox();
  readonly pathfinder = new Pathfinder();
  readonly land: Land;
  /** Told after the step, when all is consistent. */
  notices: Notice[] = [];

  constructor(surroundings: Surroundings) {
    this.land = new Land(surroundings);
  }

  /** Sets what a gatherer does, and until when. */
  begin(walker: Walker, state: GathererState, dueMs: number, reason: IdleReason | null = null) {
    this.agenda.set(walker, dueMs);
    if (walker.state === state && walker.reason === reason) return;
    walker.state = state;
    walker.reason = reason;
    const event = { timeMs: this.timeMs, gatherer: walker.id, state, reason };
    this.notices.push({ name: 'stateChanged', event });
  }

  idle(walker: Walker, reason: IdleReason): void {
    this.begin(walker, 'idle', Infinity, reason);
  }

  /** Has a gatherer that is idle, or steered, look around again. */
  wake(walker: Walker): void {
    const isFree = walker.settings.steered || walker.dueMs === Infinity;
    if (isFree) this.agenda.set(walker, this.timeMs);
  }

  /** Has a gatherer drop what it is doing, and decide anew. */
  interrupt(walker: Walker): void {
    const [target] = walker.targets;
    walker.halt(this.timeMs);
    if (!walker.settings.steered) walker.aimAt([]);
    this.agenda.set(walker, this.timeMs);
    if (target?.role === 'node' && hasSpare(target)) this.wakeAround(target);
  }

  wakeAround(thing: Thing): void {
    for (const { crew } of [thing, ...this.land.sitesOf(thing)]) {
      for (const walker of crew) this.wake(walker);
    }
  }

  /** Follows up on changes to a site's ground. */
  review({ ground, crew, spec }: Site): void {
    const { hasOpened, hasClosed } = ground.takeChanges();
    if (!hasOpened && !hasClosed) return;
    for (const walker of crew) {
      const { leg, reason } = walker;
      if (reason === 'no-route') this.wake(walker);
      if (hasClosed && leg && isBarred(ground, spec.lattice, leg, this.timeMs)) {
        this.interrupt(walker);
      }
    }
  }
}

/** Whether a node has more of some kind than those on their way to it can carry. */
function hasSpare(node: Thing): boolean {
  return Object.keys(node.holds).some((kind) => spareOf(node, [kind]) > 0);
}

/** What is left of some kinds in a node, once its crew have had their fill. */
export function spareOf(node: Thing, kinds: readonly string[] | null): number {
  let spare = totalOf(node.holds, kinds);
  if (spare === 0 || node.crew.size === 0) return spare;
  for (const { settings, room } of node.crew) {
    const competes = !kinds || !settings.takes || settings.takes.some((one) => kinds.includes(one));
    if (competes) spare -= room;
  }
  return spare;
}
