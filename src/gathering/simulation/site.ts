import { overlaps } from '../../base/geometry.ts';
import { type Goal, goalOf, insertGoal, removeGoal } from '../paths/goal.ts';
import { Ground } from '../paths/ground.ts';
import { type Lattice, tilesBetween } from '../paths/lattice.ts';
import { Idlers } from './idlers.ts';
import type { Place } from './records.ts';
import type { SimulatedGatherer } from './simulated-gatherer.ts';
import { type Spot, spotOf, type Thing } from './thing.ts';

export interface SiteSpec extends Spot {
  /** In tiles. */
  readonly range: number;
  readonly lattice: Lattice;
}

export type Target = Goal<Thing>;

/** The range of a base, or the ground of a long walk: all that is kept of the zones there. */
export class Site {
  readonly spec: SiteSpec;
  readonly ground: Ground;
  /** The ids of the zones under it. */
  readonly zones: string[] = [];
  readonly crew = new Set<SimulatedGatherer>();
  readonly idle = new Idlers();
  /** All that lies on its ground. Of those, the nodes and bases within its range are targets. */
  readonly things = new Map<Thing, Target | undefined>();
  /** Those that have something to spare. In a crowded camp that is few of them. */
  readonly openNodes: Target[] = [];
  readonly bases: Target[] = [];
  /** Of the ground that its crew decided by, from a restore or a renewal until it has been read. */
  formerFingerprint: number | undefined;

  constructor(spec: SiteSpec) {
    this.spec = spec;
    this.ground = new Ground(spec.lattice, spec, spec.range);
  }

  reaches(spot: Spot): boolean {
    const { space, lattice, range } = this.spec;
    return spot.space === space && tilesBetween(lattice, this.spec, spot) <= range;
  }

  /** Just enough of the idle to empty a node, so that one tree does not stir a whole camp. */
  takersOf(node: Thing): SimulatedGatherer[] {
    const { ground, idle } = this;
    if (idle.all.length === 0 || !node.place || !node.spot || !this.reaches(node.spot)) return [];
    const takers: SimulatedGatherer[] = [];
    const cells = ground.rangeOf(node.place.box);
    let { spare } = node;
    for (const gatherer of idle.all) {
      if (spare <= 0) break;
      if (!gatherer.wantsWork || gatherer.yieldOf(node) === 0) continue;
      const start = ground.freeCellNear(gatherer.at);
      if (start === undefined || !ground.regions.leadsTo(start, cells)) continue;
      takers.push(gatherer);
      spare -= gatherer.room;
    }
    return takers;
  }

  liesUnder({ box, solids }: Place): boolean {
    const { ground } = this;
    return overlaps(box, ground.box) || solids.some((shape) => overlaps(shape, ground.box));
  }

  /** Follows a thing from one place to another. Undefined is off the site. */
  move(thing: Thing, from: Place | undefined, to: Place | undefined): void {
    const old = this.things.get(thing);
    if (old) removeGoal(this.#listOf(thing), old);
    this.ground.replace(from?.solids ?? [], to?.solids ?? []);
    thing.sites = thing.sites.filter((site) => site !== this);
    this.things.delete(thing);
    if (!to) return;
    thing.sites = [...thing.sites, this];
    const isTarget = thing.role !== 'obstacle' && this.reaches(spotOf(to));
    this.things.set(thing, isTarget ? goalOf(this.ground, to.box, thing.id, thing) : undefined);
    this.relist(thing);
  }

  /** Lists a target that has come, or a node that has come to have something to spare. Else unlists it. */
  relist(thing: Thing): void {
    const target = this.things.get(thing);
    if (!target) return;
    if (thing.role === 'base' || thing.spare > 0) insertGoal(this.#listOf(thing), target);
    else removeGoal(this.openNodes, target);
  }

  #listOf({ role }: Thing): Target[] {
    return role === 'base' ? this.bases : this.openNodes;
  }
}
