import { SetsByKey } from '../../base/sets-by-key.ts';
import type { GatheringEvents } from '../api.ts';
import type { GathererState, IdleReason } from '../components.ts';
import { isBarred } from '../paths/leg.ts';
import { Pathfinder } from '../paths/pathfinder.ts';
import type { Settings } from '../settings.ts';
import { Agenda } from './agenda.ts';
import { Inbox } from './inbox.ts';
import { Land, type Surroundings } from './land.ts';
import type { KeptGatherer } from './records.ts';
import type { SimulatedGatherer } from './simulated-gatherer.ts';
import type { Site } from './site.ts';
import type { Thing } from './thing.ts';

export type Notice = {
  [Name in keyof GatheringEvents]: { readonly name: Name; readonly event: GatheringEvents[Name] };
}[keyof GatheringEvents];

/** The ids of the entities that an event names. */
export function partiesOf({ event }: Notice): string[] {
  const { gatherer, node, base } = event as { gatherer?: string; node?: string; base?: string };
  return [gatherer, node, base].filter((id) => id !== undefined);
}

/** A game may roll new settings for every gatherer that it spawns. */
const MOST_SHARED_SETTINGS = 256;

/** Everything that the simulation's rules work on, and the ways in which they stir a gatherer. */
export class State {
  /** The time of the event or input in hand, or of the last one. */
  timeMs = 0;
  /** The time that it has to come to. */
  nowMs = 0;
  /** Set through a run of inputs that do the same to several zones at one time. */
  zoneBatch: 'reread' | 'clear' | undefined;
  readonly gatherers = new Map<string, SimulatedGatherer>();
  /** By the zone that they were drawn in. */
  readonly gatherersByZone = new SetsByKey<SimulatedGatherer>();
  /** By id. Only the load of another LDtk level shows whether one was moved there, or erased. */
  readonly kept = new Map<string, KeptGatherer>();
  readonly agenda = new Agenda<SimulatedGatherer | Thing>();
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
    if (this.#settings.size > MOST_SHARED_SETTINGS) this.#settings.clear();
    if (!this.#settings.has(key)) this.#settings.set(key, settings);
    return this.#settings.get(key) as Settings;
  }

  addGatherer(gatherer: SimulatedGatherer, dueMs: number): void {
    const { drawnIn, settings } = gatherer.spec;
    gatherer.settings = this.#shared(gatherer.settings);
    gatherer.spec = { ...gatherer.spec, settings: this.#shared(settings) };
    this.gatherers.set(gatherer.id, gatherer);
    if (drawnIn !== undefined) this.gatherersByZone.add(drawnIn, gatherer);
    if (dueMs === Infinity) gatherer.site?.idle.add(gatherer);
    this.agenda.set(gatherer, dueMs);
  }

  removeGatherer(gatherer: SimulatedGatherer): void {
    const { drawnIn } = gatherer.spec;
    this.interrupt(gatherer);
    this.aim(gatherer, []);
    this.land.assign(gatherer, undefined);
    this.agenda.set(gatherer, Infinity);
    this.gatherers.delete(gatherer.id);
    if (drawnIn !== undefined) this.gatherersByZone.delete(drawnIn, gatherer);
  }

  /** Sets what a gatherer does, and until when. */
  begin(
    gatherer: SimulatedGatherer,
    state: GathererState,
    dueMs: number,
    reason: IdleReason | null = null,
  ) {
    if (gatherer.dueMs !== dueMs) this.agenda.set(gatherer, dueMs);
    if (gatherer.state === state && gatherer.reason === reason) return;
    gatherer.state = state;
    gatherer.reason = reason;
    const event = { timeMs: this.timeMs, gatherer: gatherer.id, state, reason };
    this.notices.push({ name: 'stateChanged', event });
  }

  idle(gatherer: SimulatedGatherer, reason: IdleReason): void {
    this.begin(gatherer, 'idle', Infinity, reason);
    gatherer.site?.idle.add(gatherer);
  }

  /** Has a gatherer that is idle, or steered, look around again. */
  wake(gatherer: SimulatedGatherer): void {
    if (gatherer.settings.steered || gatherer.dueMs === Infinity) this.#callOn(gatherer);
  }

  wakeTheBaseless(): void {
    for (const gatherer of this.gatherers.values())
      if (gatherer.reason === 'no-base') this.wake(gatherer);
  }

  /** Has a gatherer drop what it is doing, and decide anew. */
  interrupt(gatherer: SimulatedGatherer): void {
    gatherer.halt(this.timeMs);
    this.#callOn(gatherer);
    if (!gatherer.settings.steered) this.aim(gatherer, []);
  }

  /** Gives a gatherer other targets. What it had claimed of the old ones is offered to the idle. */
  aim(gatherer: SimulatedGatherer, targets: readonly Thing[]): void {
    const old = gatherer.targets;
    gatherer.aimAt(targets);
    for (const thing of old) if (thing.role === 'node') this.offer(thing);
  }

  /** Tells those who could use it that a node has something to spare. */
  offer(node: Thing): void {
    let { spare } = node;
    const { spot, sites } = node;
    if (spare <= 0 || !spot || sites.every(({ idle }) => idle.all.length === 0)) return;
    const distance = ({ at }: SimulatedGatherer) => (at.x - spot.x) ** 2 + (at.y - spot.y) ** 2;
    const takers = sites.flatMap((site) => site.takersOf(node));
    takers.sort((a, b) => distance(a) - distance(b) || (a.id < b.id ? -1 : 1));
    for (const gatherer of takers) {
      if (spare > 0) this.wake(gatherer);
      spare -= gatherer.room;
    }
  }

  /** Makes it due now. */
  #callOn(gatherer: SimulatedGatherer): void {
    if (gatherer.dueMs === Infinity) gatherer.site?.idle.delete(gatherer);
    if (gatherer.dueMs !== this.timeMs) this.agenda.set(gatherer, this.timeMs);
  }

  /** Follows up on changes to a site's ground. */
  review({ ground, crew, idle, spec }: Site): void {
    const { hasChanged, hasClosed } = ground.takeChanges();
    if (!hasChanged) return;
    for (const gatherer of idle.all.filter(({ reason }) => reason === 'no-route'))
      this.wake(gatherer);
    if (!hasClosed) return;
    for (const gatherer of crew) {
      const { leg } = gatherer;
      if (leg && isBarred(ground, spec.lattice, leg, this.timeMs)) this.interrupt(gatherer);
    }
  }
}
