import { centreOf, type Point } from '../../base/geometry.ts';
import { type Amounts, totalOf } from '../amounts.ts';
import type { Scheduled } from './agenda.ts';
import type { Place, ThingSpec } from './records.ts';
import type { SimulatedGatherer } from './simulated-gatherer.ts';
import type { Site } from './site.ts';

export interface Spot extends Point {
  readonly space: string;
}

export function spotOf({ space, box }: Place): Spot {
  return { space, ...centreOf(box) };
}

/** A node, a base or a solid object, whether or not its entity is in memory. Its event is regrowth. */
export class Thing implements Scheduled {
  readonly id: string;
  readonly role: ThingSpec['role'];
  /** What it began with, and regrows to. */
  whole: Amounts;
  regrowMs: number;
  /** Undefined once it is gone, and after a restore until its zone has been read. */
  place: Place | undefined;
  /** The middle of its last place. */
  spot: Spot | undefined;
  /** The id of the zone of its last place. */
  zone: string | undefined;
  /** Whether it is worth saving, since reading its zone again would not give it as it is. */
  isChanged = false;
  /** Depleted for good, and waiting for its entity to be destroyed. */
  isGone = false;
  /** The gatherers that are on their way to it, or touch it. */
  readonly crew = new Set<SimulatedGatherer>();
  /** Those whose ground it lies on. */
  sites: readonly Site[] = [];
  dueMs = Infinity;
  isStarting = false;
  slot = -1;
  /** Replaced, never changed. */
  #holds: Amounts;
  #total: number;
  #claimed = 0;

  constructor({ id, role, holds, regrowMs }: ThingSpec) {
    this.id = id;
    this.role = role;
    this.whole = holds;
    this.#holds = holds;
    this.#total = totalOf(holds);
    this.regrowMs = regrowMs;
  }

  /** As it is now. */
  get spec(): ThingSpec {
    const { id, role, holds, regrowMs } = this;
    return { id, role, holds, regrowMs };
  }

  get isDepleted(): boolean {
    return this.isGone || this.dueMs !== Infinity;
  }

  get holds(): Amounts {
    return this.#holds;
  }

  set holds(holds: Amounts) {
    const hadSpare = this.spare > 0;
    this.#holds = holds;
    this.#total = totalOf(holds);
    this.#tellSites(hadSpare);
  }

  get isEmpty(): boolean {
    return this.#total === 0;
  }

  /** What will be left once its crew have had their fill. */
  get spare(): number {
    return this.#total - this.#claimed;
  }

  /** Its crew have room for so much more, or less. */
  claim(amount: number): void {
    const hadSpare = this.spare > 0;
    this.#claimed += amount;
    this.#tellSites(hadSpare);
  }

  #tellSites(hadSpare: boolean): void {
    const hasSpare = this.spare > 0;
    if (this.role !== 'node' || hadSpare === hasSpare) return;
    for (const site of this.sites) site.relist(this);
  }
}
