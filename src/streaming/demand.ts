import { centreOf, distanceTo, offset } from '../base/geometry.ts';
import { SetsByKey } from '../base/sets-by-key.ts';
import { TwoWayIndex } from '../base/two-way-index.ts';
import type { ObserverBox } from './observer.ts';
import { askPolicy, type Policy } from './policy.ts';
import { FARTHEST, Priority } from './priority.ts';
import { type GraphChanges, type Region, touchesAny } from './region.ts';
import type { ZoneGraph } from './zone-graph.ts';
import type { ZoneNode, ZoneState } from './zone-node.ts';

/** A zone is ranked by this many observers at most, since a crowd's town may lead to a thousand homes. */
const MOST_RANKERS = 16;

/** A zone that observers attach, or did until a moment ago. */
interface Hold<Zone> {
  readonly zone: Zone;
  readonly observers: Set<ObserverBox>;
  preloads: readonly Zone[];
  /** Where the policy looked for them. */
  searched: Region[];
  /** Who held it last, once nobody does. */
  leftBy?: ObserverBox;
}

interface Pin {
  readonly state: ZoneState;
  /** Somebody is waiting for a trip's zone. Only the game's pin is for all of a zone's pages. */
  readonly by: 'game' | 'trip' | 'prefetch';
}

/** The state that each zone should have. It is kept up by changes, never recomputed whole. */
export class Demand<Zone extends ZoneNode> {
  readonly #graph: ZoneGraph<Zone>;
  readonly #policyOf: (space: string) => Policy;
  readonly #onChange: (zone: Zone) => void;
  readonly #report: (error: unknown) => void;
  readonly #holds = new Map<Zone, Hold<Zone>>();
  readonly #preloadedBy = new SetsByKey<Hold<Zone>, Zone>();
  readonly #endsAt = new Map<Hold<Zone>, number>();
  readonly #pins = new SetsByKey<Pin, Zone>();
  readonly #searchers = new TwoWayIndex<Hold<Zone>>();
  /** The holds for which a policy has read its spaces. */
  readonly #spaceReaders = new Set<Hold<Zone>>();
  readonly #spacesOf = new Map<Policy, string[]>();

  constructor(
    graph: ZoneGraph<Zone>,
    policyOf: (space: string) => Policy,
    onChange: (zone: Zone) => void,
    report: (error: unknown) => void,
  ) {
    this.#graph = graph;
    this.#policyOf = policyOf;
    this.#onChange = onChange;
    this.#report = report;
  }

  stateOf(zone: Zone): ZoneState {
    if (zone.isRemoved) return 'unloaded';
    if (this.#holds.has(zone) || this.#hasPin(zone, attaches)) return 'attached';
    return this.#preloadedBy.has(zone) || this.#pins.has(zone) ? 'loaded' : 'unloaded';
  }

  isPinnedByGame(zone: Zone): boolean {
    return this.#hasPin(zone, (pin) => pin.by === 'game');
  }

  /** Whether somebody is waiting to see a zone. */
  isUrgent(zone: Zone): boolean {
    return this.stateOf(zone) === 'attached' || this.#hasPin(zone, (pin) => pin.by === 'trip');
  }

  /** Lower is more urgent: zones to attach, then neighbours, the nearest and those ahead first. */
  priorityOf(zone: Zone): number {
    const base = this.isUrgent(zone) ? Priority.attach : Priority.preload;
    let nearest = FARTHEST;
    let rankers = 0;
    const own = this.#holds.get(zone);
    for (const { observers } of own ? [own] : this.#preloadedBy.get(zone)) {
      for (const observer of observers) {
        nearest = Math.min(nearest, remoteness(zone, observer));
        if (++rankers === MOST_RANKERS) return base + nearest;
      }
    }
    return base + nearest;
  }

  hold(zone: Zone, observer: ObserverBox): void {
    let hold = this.#holds.get(zone);
    if (!hold) {
      hold = { zone, observers: new Set(), preloads: [], searched: [] };
      this.#holds.set(zone, hold);
      this.#preloadAround(hold);
      this.#onChange(zone);
    }
    hold.observers.add(observer);
    this.#endsAt.delete(hold);
  }

  release(zone: Zone, observer: ObserverBox, nowMs: number): void {
    const hold = this.#holds.get(zone);
    if (!hold?.observers.delete(observer) || hold.observers.size > 0) return;
    // Only what is on show lingers. A zone that is left while it loads is given up at once.
    const delayMs = zone.state === 'attached' ? this.#policyOf(zone.space).detachDelayMs : 0;
    this.#endsAt.set(hold, nowMs + delayMs);
    hold.leftBy = observer;
  }

  /** Ends now the delays of the zones that an observer has left. */
  cutDelays(observer: ObserverBox): void {
    for (const hold of this.#endsAt.keys()) if (hold.leftBy === observer) this.#end(hold);
  }

  /** Ends now a zone's delay, if it is in one. */
  endDelay(zone: Zone): void {
    const hold = this.#holds.get(zone);
    if (hold?.observers.size === 0) this.#end(hold);
  }

  expire(nowMs: number): void {
    for (const [hold, endsAt] of this.#endsAt) if (nowMs >= endsAt) this.#end(hold);
  }

  pin(zone: Zone, state: ZoneState, by: Pin['by']): () => void {
    const pin = { state, by };
    this.#pins.add(zone, pin);
    this.#onChange(zone);
    return () => {
      this.#pins.delete(zone, pin);
      this.#onChange(zone);
    };
  }

  /** Asks the policies again, wherever the graph's changes may alter an answer. */
  refresh(changes: GraphChanges): void {
    const widened = new Set<Policy>();
    for (const space of changes.keys()) {
      const isNew = [...changes.get(space)].some(({ isNewSpace }) => isNewSpace);
      if (isNew) widened.add(this.#policyOf(space));
      if (isNew || !this.#graph.hasSpace(space)) this.#spacesOf.clear();
    }
    const isTouched = (region: Region) => touchesAny(region, changes);
    const near = [...this.#searchers.underAny(changes.keys())];
    const stale = new Set(near.filter(({ searched }) => searched.some(isTouched)));
    for (const hold of widened.size > 0 ? this.#spaceReaders : []) {
      if (widened.has(this.#policyOf(hold.zone.space))) stale.add(hold);
    }
    for (const hold of stale) this.#preloadAround(hold);
  }

  #end(hold: Hold<Zone>): void {
    this.#endsAt.delete(hold);
    this.#holds.delete(hold.zone);
    this.#searchers.delete(hold);
    this.#spaceReaders.delete(hold);
    this.#setPreloads(hold, []);
    this.#onChange(hold.zone);
  }

  #hasPin(zone: Zone, matches: (pin: Pin) => boolean): boolean {
    return this.#pins.has(zone) && [...this.#pins.get(zone)].some(matches);
  }

  #preloadAround(hold: Hold<Zone>): void {
    const { zone } = hold;
    const graph = this.#graph;
    const policy = this.#policyOf(zone.space);
    const spaces = { [Symbol.iterator]: () => this.#readSpaces(policy, hold) };
    const ask = () => [...policy.preload(zone, graph, spaces)];
    hold.searched = [{ space: zone.space, box: zone.bounds }];
    const search = () => graph.noting(hold.searched, ask);
    this.#setPreloads(hold, zone.isRemoved ? [] : askPolicy(search, hold.preloads, this.#report));
    this.#searchers.delete(hold);
    for (const { space } of hold.searched) this.#searchers.add(space, hold);
  }

  /** Most policies never read them, and need not hear of each private space that a server adds. */
  #readSpaces(policy: Policy, reader: Hold<Zone>): Iterator<string> {
    this.#spaceReaders.add(reader);
    if (this.#spacesOf.size === 0) this.#sortSpaces();
    return (this.#spacesOf.get(policy) ?? []).values();
  }

  /** For all policies in one pass, since every home has its own. */
  #sortSpaces(): void {
    for (const space of this.#graph.spaces) {
      const policy = this.#policyOf(space);
      const spaces = this.#spacesOf.get(policy) ?? [];
      this.#spacesOf.set(policy, spaces);
      spaces.push(space);
    }
  }

  #setPreloads(hold: Hold<Zone>, zones: readonly Zone[]): void {
    const kept = new Set(zones);
    for (const zone of hold.preloads) {
      if (kept.has(zone)) continue;
      this.#preloadedBy.delete(zone, hold);
      if (!this.#preloadedBy.has(zone)) this.#onChange(zone);
    }
    hold.preloads = zones;
    for (const zone of zones) {
      const isNew = !this.#preloadedBy.has(zone);
      this.#preloadedBy.add(zone, hold);
      if (isNew) this.#onChange(zone);
    }
  }
}

function attaches(pin: Pin): boolean {
  return pin.state === 'attached';
}

/** The distance to a zone, made shorter for one ahead and longer for one behind. */
function remoteness(zone: ZoneNode, observer: ObserverBox): number {
  const from = centreOf(observer);
  const { x, y, z = 0 } = offset(from, centreOf(zone.bounds));
  const { x: vx, y: vy, z: vz = 0 } = observer.velocity;
  const lengths = Math.hypot(x, y, z) * Math.hypot(vx, vy, vz);
  const along = x * vx + y * vy + z * vz;
  const cosine = lengths === 0 ? 0 : along / lengths;
  return distanceTo(zone.bounds, from) * (1 - cosine / 2);
}
